import { nameOf, today, valueOf } from '@qmc/contract';
import {
  addRecord,
  countRecords,
  findRecord,
  getRecord,
  invalidField,
  lockGuard,
  recordsFor,
  recordTypeOf,
  Refusal,
  refuseUnreached,
  takeStep,
} from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import type * as z from 'zod/mini';
import { approvalBatch, approvalEntry, objection, RUN_APPROVALS } from '../../contract';
import type { addEntry, Entry, entrySteps, EntryVerb } from '../../contract';
import { checkAssessors } from '../certificates/assessors';
import { stateOf } from './guards';

export async function enter(context: WriteContext, values: z.output<typeof addEntry.input>): Promise<Entry> {
  const { batchId, enterpriseId } = values;
  await lockGuard(context, approvalEntry);
  const enterprise = await getRecord(context, recordTypeOf(context.catalog, 'enterprise'), enterpriseId);
  const name = String(valueOf(enterprise, 'name'));
  if ((await countRecords(context, approvalEntry, { filters: { batchId, enterpriseId } })) > 0)
    throw invalidField('enterpriseId', `这个批次中已有${name}`);
  const creditCode = valueOf(enterprise, 'creditCode') as string | null;
  const batch = await findRecord(context, approvalBatch, { id: batchId });
  return addRecord(
    context,
    approvalEntry,
    { ...values, name, creditCode },
    batch && { unitId: batch.unitId },
  );
}

/** By the batch, as another unit may have imported the entry. */
async function refuseOthers(context: WriteContext, records: readonly { id: string }[]): Promise<void> {
  const batchIds = new Set<string>();
  for (const { id } of records) batchIds.add((await getRecord(context, approvalEntry, id)).batchId);
  for (const id of batchIds)
    await refuseUnreached(context, approvalBatch, RUN_APPROVALS, await getRecord(context, approvalBatch, id));
}

async function refuseUntimely(context: WriteContext, verb: EntryVerb, entry: Entry): Promise<void> {
  const batch = await getRecord(context, approvalBatch, entry.batchId);
  // A draft is yet to be publicised. An entry that was objected to cannot be deleted from it, only taken out.
  if (verb !== 'amend' && batch.status === 'draft') return;
  if (!['ended', 'finished'].includes(batch.status))
    throw new Refusal(409, `${stateOf(batch)}，公示期满之后、发证之前才能${approvalEntry.steps[verb].label}`);
  const upheld = { filters: { entryId: entry.id, status: 'upheld' } };
  if (verb === 'relist' && (await countRecords(context, objection, upheld)) > 0)
    throw new Refusal(409, `对${nameOf(approvalEntry, entry)}的异议已认定成立，要放回请撤回公示后重新公示`);
}

/** The few changes that a publicised list allows. None touches the level or the scope that the public saw. */
export async function correctEntries(
  context: WriteContext,
  verb: EntryVerb,
  { records, reason, ...assessors }: z.output<typeof entrySteps.amend.input>,
): Promise<{ count: number }> {
  await refuseOthers(context, records);
  const entries = await recordsFor(context, approvalEntry, verb, records);
  await checkAssessors(context, assessors, [today()]);
  const changes = { amend: assessors, remove: { removedFor: reason }, relist: { removedFor: null } }[verb];
  for (const entry of entries) {
    await refuseUntimely(context, verb, entry);
    await takeStep(context, approvalEntry, verb, entry, { ...changes, note: reason });
  }
  return { count: entries.length };
}
