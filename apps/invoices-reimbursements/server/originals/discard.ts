import { lockGuard } from '@qmc/records/server';
import { DAY, findUpload, removeUpload, trustedTime } from '@qmc/server-kit';
import type { Handle } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { Expression, SqlBool } from 'kysely';
import { invoice, WAITING_DAYS } from '../../contract';
import { tablesOf } from '../tables';
import { among, ORIGINAL_RESOURCE, waitingFor } from './store';

/** A file of several invoices stays until none of them needs it. */
async function removeWaiting(handle: Handle, which: Expression<SqlBool>): Promise<void> {
  const unused = await handle.write(async (context) => {
    await lockGuard(context, invoice);
    const tables = tablesOf(context);
    const removed = await tables
      .deleteFrom('invoiceOriginal')
      .where('invoiceId', 'is', null)
      .where(which)
      .returning('uploadName')
      .execute();
    const names = new Set(removed.flatMap(({ uploadName }) => uploadName ?? []));
    for (const name of names) {
      const user = await tables
        .selectFrom('invoiceOriginal')
        .select('id')
        .where('uploadName', '=', name)
        .limit(1)
        .execute();
      if (user.length > 0) names.delete(name);
    }
    return names;
  });
  for (const name of unused) {
    const upload = await findUpload(handle, ORIGINAL_RESOURCE, name);
    if (upload) await removeUpload(handle, upload);
  }
}

export function discardOriginals(handle: Handle, ids: readonly string[]): Promise<void> {
  return removeWaiting(handle, sql`${waitingFor(handle)} and ${among('id', ids)}`);
}

export async function expireOriginals(system: Handle): Promise<void> {
  return removeWaiting(
    system,
    sql`${sql.ref('createdAt')} < ${await trustedTime(system, -WAITING_DAYS * DAY)}`,
  );
}
