import type { OutputOf } from '@qmc/contract';
import { batchAddress, CERTIFICATES_PAGE } from '@qmc/magazines-certificates/contract';
import { recordAddress } from '@qmc/records/contract';
import { getRecord } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import type { selectProgress } from '../../contract';
import { assessment } from '../../contract';
import { loadChoices } from './decide';
import { tablesOf } from '../tables';

export async function readProgress(context: Context, id: string): Promise<OutputOf<typeof selectProgress>> {
  const record = await getRecord(context, assessment, id);
  const db = tablesOf(context);
  const steps = await db
    .selectFrom('assessmentStep as step')
    .leftJoin('account', 'account.id', 'step.accountId')
    .selectAll('step')
    .select('account.name as operator')
    .where('assessmentId', '=', id)
    .orderBy('step.id')
    .execute();
  const listed = await db
    .selectFrom('approvalEntry as entry')
    .innerJoin('approvalBatch as batch', 'batch.id', 'entry.batchId')
    .leftJoin('certificate', 'certificate.id', 'entry.certificateId')
    .select(['entry.batchId', 'batch.name', 'entry.status', 'entry.certificateId', 'certificate.number'])
    .where('entry.id', '=', record.entryId ?? '')
    .executeTakeFirst();
  return {
    steps,
    lowerLevels: (await loadChoices(context, [record])).lowerLevels(record),
    batch: listed
      ? {
          label: `${listed.name}${listed.status === 'removed' ? '（已移出）' : ''}`,
          address: batchAddress(listed.batchId),
        }
      : null,
    certificate: listed?.certificateId
      ? { label: String(listed.number), address: recordAddress(CERTIFICATES_PAGE, listed.certificateId) }
      : null,
  };
}
