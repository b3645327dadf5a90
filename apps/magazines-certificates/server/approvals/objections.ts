import { today } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import {
  actionRules,
  addRecord,
  applyAction,
  assertInScope,
  getRecord,
  lockGuard,
} from '@qmc/records/server';
import { announce, invalidField, Refusal } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { approvalBatch, approvalEntry, IN_PUBLICITY, objection, RUN_APPROVALS } from '../../contract';
import type { Objection, objectionApi } from '../../contract';
import { stateOf } from './guards';

export async function addObjection(
  context: WriteContext,
  values: InputOf<typeof objectionApi.add>,
): Promise<Objection> {
  await lockGuard(context, objection);
  const { batchId } = await getRecord(context, approvalEntry, String(values.entryId));
  const batch = await getRecord(context, approvalBatch, batchId);
  assertInScope(context, approvalBatch, RUN_APPROVALS, batch);
  if (!IN_PUBLICITY.some((status) => status === batch.status))
    throw new Refusal(409, `${stateOf(batch)}，开始公示之后、结束公示之前才能登记异议`);
  if (String(values.receivedOn) < String(batch.publicityFrom))
    throw invalidField('receivedOn', `收到日期不能早于公示开始日（${String(batch.publicityFrom)}）`);
  // With its batch's unit, whose staff must settle it before they can finish.
  return addRecord(context, objection, { ...values, batchId }, { unitId: batch.unitId });
}

export const objectionActions = actionRules(objection, {
  uphold: {
    async run(context, { record, input: { reason }, save }) {
      await save({ settlement: reason, settledOn: today() });
      const entry = await getRecord(context, approvalEntry, record.entryId);
      const removedFor = `异议成立：${reason}`;
      if (entry.status === 'listed')
        await applyAction(context, approvalEntry, 'remove', entry, { removedFor, note: removedFor });
      // Its batch may now be finished.
      await announce(context, approvalBatch.name);
    },
  },
  dismiss: {
    async run(context, { input, save }) {
      await save({ settlement: input.reason, settledOn: today() });
      await announce(context, approvalBatch.name);
    },
  },
});
