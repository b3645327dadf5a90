import { today } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import {
  addRecord,
  announce,
  getRecord,
  invalidField,
  lockGuard,
  recordsFor,
  Refusal,
  refuseUnreached,
  takeStep,
} from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import type * as z from 'zod/mini';
import { approvalBatch, approvalEntry, IN_PUBLICITY, objection, RUN_APPROVALS } from '../../contract';
import type { Objection, objectionApi, objectionSteps, ObjectionVerb } from '../../contract';
import { stateOf } from './guards';

export async function addObjection(
  context: WriteContext,
  values: InputOf<typeof objectionApi.add>,
): Promise<Objection> {
  await lockGuard(context, objection);
  const { batchId } = await getRecord(context, approvalEntry, String(values.entryId));
  const batch = await getRecord(context, approvalBatch, batchId);
  await refuseUnreached(context, approvalBatch, RUN_APPROVALS, batch);
  if (!IN_PUBLICITY.some((status) => status === batch.status))
    throw new Refusal(409, `${stateOf(batch)}，开始公示之后、结束公示之前才能登记异议`);
  if (String(values.receivedOn) < String(batch.publicityFrom))
    throw invalidField('receivedOn', `收到日期不能早于公示开始日（${String(batch.publicityFrom)}）`);
  // With its batch's unit, whose staff must settle it before they can finish.
  return addRecord(context, objection, { ...values, batchId }, { unitId: batch.unitId });
}

export async function settle(
  context: WriteContext,
  verb: ObjectionVerb,
  { records, reason }: z.output<typeof objectionSteps.uphold.input>,
): Promise<{ count: number }> {
  const objections = await recordsFor(context, objection, verb, records, RUN_APPROVALS);
  for (const each of objections) {
    await takeStep(context, objection, verb, each, { settlement: reason, settledOn: today(), note: reason });
    const entry = await getRecord(context, approvalEntry, each.entryId);
    if (verb !== 'uphold' || entry.status !== 'listed') continue;
    const removedFor = `异议成立：${reason}`;
    await takeStep(context, approvalEntry, 'remove', entry, { removedFor, note: removedFor });
    await announce(context, approvalEntry.name);
  }
  return { count: objections.length };
}
