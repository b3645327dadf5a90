import { changeRecord, getRecords, listRecords } from '@qmc/records/server';
import { withAllRights } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { certificate } from '../../contract';
import { replace } from './issue';
import { certificateTables } from './tables';

/** A lost certificate that has been imported again replaces the one that its holder had in the backup, as it did before. */
export async function redoRenewals(own: WriteContext, gap: { to: string }): Promise<void> {
  const context = withAllRights(own);
  const rows = await certificateTables(context)
    .selectFrom('certificate')
    .select('id')
    .where('origin', '=', 'imported')
    .where('createdAt', '>', gap.to)
    .where('predecessorId', 'is', null)
    .orderBy('issuedOn')
    .orderBy('number')
    .execute();
  for (const { id } of rows) {
    const [next] = await getRecords(context, certificate, [id]);
    if (!next) continue;
    const filters = { enterpriseId: next.enterpriseId, schemeId: next.schemeId, status: 'valid' };
    const previous = (await listRecords(context, certificate, { filters })).content.find(
      (each) => `${each.issuedOn} ${each.number}` < `${next.issuedOn} ${next.number}`,
    );
    if (!previous) continue;
    const reason = '恢复备份后补记';
    await changeRecord(
      context,
      certificate,
      { id, version: next.version, predecessorId: previous.id },
      reason,
    );
    await replace(context, 'renew', previous, next, reason);
  }
}
