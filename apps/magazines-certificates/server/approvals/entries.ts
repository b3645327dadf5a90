import { today } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import type { Verb } from '@qmc/records/contract';
import {
  actionRules,
  addRecord,
  changedFields,
  countRecords,
  findRecord,
  getRecord,
  lockGuard,
  obstacle,
  rowsFound,
} from '@qmc/records/server';
import type { ActionPage } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import type * as z from 'zod/mini';
import { approvalBatch, approvalEntry, objection, scheme } from '../../contract';
import type { addEntry, Entry } from '../../contract';
import { checkAssessors } from '../../services';
import { holderOf } from '../certificates/issue';
import { stateOf } from './guards';
import { voidSignature } from './sign-off';
import { loadBatches } from './stored';
import type { BatchState } from './stored';

export async function enter(context: WriteContext, values: z.output<typeof addEntry.input>): Promise<Entry> {
  const { batchId, enterpriseId } = values;
  await lockGuard(context, approvalEntry);
  const { holderName: name, creditCode } = await holderOf(context, enterpriseId);
  if ((await countRecords(context, approvalEntry, { filters: { batchId, enterpriseId } })) > 0)
    throw invalidField('enterpriseId', `这个批次中已有${name}`);
  const batch = await findRecord(context, approvalBatch, { id: batchId });
  const owner = batch && { unitId: batch.unitId };
  return addRecord(context, approvalEntry, { ...values, name, creditCode }, owner);
}

async function loadUpheld(context: Context, entries: readonly Entry[]): Promise<Set<unknown>> {
  const filters = { entryId: entries.map(({ id }) => id), status: 'upheld' };
  const upheld = await rowsFound(context, objection, { filters }).select('entryId').execute();
  return new Set(upheld.map(({ entryId }) => entryId));
}

async function refusalIfUntimely(
  { load }: ActionPage<typeof approvalEntry>,
  entry: Entry,
  verb: Verb<typeof approvalEntry>,
): Promise<Refusal | undefined> {
  const batch = (await load(loadBatches)).get(entry.batchId) as BatchState;
  // A draft is yet to be publicised. An entry that was objected to cannot be deleted from it, only taken out.
  if (verb !== 'amend' && batch.status === 'draft') return undefined;
  if (!['ended', 'finished'].includes(batch.status))
    return new Refusal(
      409,
      `${stateOf(batch)}，公示期满之后、发证之前才能${approvalEntry.actions[verb].label}`,
    );
  const isUpheld = verb === 'relist' && (await load(loadUpheld)).has(entry.id);
  return obstacle(
    isUpheld && `对${nameOf(approvalEntry, entry)}的异议已认定成立，要放回请撤回公示后重新公示`,
  );
}

/** The few changes that a publicised list allows. None touches the level or the scope that the public saw. */
export const entryActions = actionRules(approvalEntry, {
  amend: {
    may: (page, entry) => refusalIfUntimely(page, entry, 'amend'),
    async run(context, { record, input: { reason, ...assessors }, save }) {
      const rules = await getRecord(
        context,
        scheme,
        (await getRecord(context, approvalBatch, record.batchId)).schemeId,
      );
      await checkAssessors(context, changedFields(approvalEntry, record, assessors), {
        rules,
        level: record.level,
        days: [today()],
      });
      await save({ ...assessors, note: reason });
      await voidSignature(context, record.batchId, `改派 ${record.name}`);
    },
  },
  remove: {
    may: (page, entry) => refusalIfUntimely(page, entry, 'remove'),
    run: (_context, { input, save }) => save({ removedFor: input.reason }),
  },
  relist: {
    may: (page, entry) => refusalIfUntimely(page, entry, 'relist'),
    async run(context, { record, save }) {
      await save({ removedFor: null });
      await voidSignature(context, record.batchId, `放回 ${record.name}`);
    },
  },
});
