import type { Page } from '@qmc/contract';
import { readPage } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { SqlBool } from 'kysely';
import type { DispatchRecipient, RecipientSearch } from '../../../contract';
import { shownAddress } from '../audience/shown-address';
import type { Channel } from '../channel';
import { outreachTables } from '../tables';
import { getDispatch } from './log';
import { contains, mayIdentify, wholeAddress } from './recipient-search';

export async function listRecipients(
  context: Context,
  channel: Channel,
  { id, keyword = '', outcome, ...paging }: RecipientSearch,
): Promise<Page<DispatchRecipient>> {
  await getDispatch(context, channel, id);
  const identified = mayIdentify(context);
  let found = outreachTables(context)
    .selectFrom('dispatchRecipient')
    .innerJoin('dispatch', 'dispatch.id', 'dispatchRecipient.dispatchId')
    .where('dispatchId', '=', id);
  if (outcome) found = found.where('outcome', '=', outcome);
  if (keyword.trim()) {
    const address = wholeAddress(channel, keyword);
    const named = contains(sql`lower(name)`, keyword.trim().toLowerCase());
    found = found.where(identified).where(address ? sql<SqlBool>`address = ${address}` : named);
  }
  const ordered = found
    .select(['position', 'name', 'address', 'outcome', 'detail', 'at'])
    .select(sql<number>`case when ${identified} then 1 else 0 end`.as('identified'))
    .orderBy('position');
  const { content: rows, totalElements } = await readPage(ordered, paging);
  const content = rows.map((row) =>
    row.identified
      ? {
          ...row,
          name: row.name && shownAddress(channel, row.name),
          address: shownAddress(channel, row.address),
        }
      : // A server's refusal often quotes the address.
        { ...row, name: null, address: '（无权查看）', detail: null },
  );
  return { content, totalElements };
}
