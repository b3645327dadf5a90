import { addDays, nameOf, textOf, today } from '@qmc/contract';
import {
  announce,
  countRecords,
  folded,
  getRecord,
  namesIn,
  recordsFor,
  recordTypeOf,
  Refusal,
  takeStep,
} from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import type * as z from 'zod/mini';
import { approvalBatch, approvalEntry, objection, RUN_APPROVALS, USUAL_PUBLICITY_DAYS } from '../../contract';
import type { batchSteps, Entry } from '../../contract';
import { entriesOf } from './stored';

type Input<Verb extends keyof typeof batchSteps> = z.output<(typeof batchSteps)[Verb]['input']>;

/** What may be done with entries and objections follows their batch. */
async function done(context: WriteContext, batches: readonly object[]): Promise<{ count: number }> {
  for (const { name } of [approvalEntry, objection]) await announce(context, name);
  return { count: batches.length };
}

/** The public must be shown the enterprise that will get the certificate. */
async function refuseMisnamed(
  context: WriteContext,
  { enterpriseId, name, creditCode }: Entry,
): Promise<void> {
  const enterprise = await getRecord(context, recordTypeOf(context.catalog, 'enterprise'), enterpriseId);
  const [title = '', former = '', code] = ['name', 'formerNames', 'creditCode'].map(
    (field) => textOf(enterprise, field) ?? undefined,
  );
  const isKnown = [folded(title), ...namesIn(former)].includes(folded(name));
  if (isKnown && (!creditCode || !code || creditCode === code)) return;
  throw new Refusal(
    409,
    `名单中的“${name}”对应企业档案“${title}”，但${isKnown ? '信用代码' : '名称'}不同。请按档案修改这一条；选错了企业就删除后重新添加`,
  );
}

export async function publicize(
  context: WriteContext,
  { records, ...given }: Input<'publicize'>,
): Promise<{ count: number }> {
  const publicityFrom = given.publicityFrom ?? today();
  const publicityTo = given.publicityTo ?? addDays(publicityFrom, USUAL_PUBLICITY_DAYS - 1);
  const batches = await recordsFor(context, approvalBatch, 'publicize', records, RUN_APPROVALS);
  for (const batch of batches) {
    const entries = await entriesOf(context, batch.id);
    if (entries.length === 0)
      throw new Refusal(409, `${nameOf(approvalBatch, batch)}中还没有企业，请先添加或导入`);
    const twice = entries.find(
      (entry) => entries.find((other) => other.enterpriseId === entry.enterpriseId) !== entry,
    );
    if (twice) throw new Refusal(409, `${twice.name}在名单中出现了两次，请先删除一条`);
    for (const entry of entries) await refuseMisnamed(context, entry);
    await takeStep(context, approvalBatch, 'publicize', batch, { publicityFrom, publicityTo });
  }
  return done(context, batches);
}

export async function withdraw(
  context: WriteContext,
  { records, reason }: Input<'withdraw'>,
): Promise<{ count: number }> {
  const batches = await recordsFor(context, approvalBatch, 'withdraw', records, RUN_APPROVALS);
  for (const batch of batches)
    await takeStep(context, approvalBatch, 'withdraw', batch, {
      publicityFrom: null,
      publicityTo: null,
      note: reason,
    });
  return done(context, batches);
}

export async function finish(
  context: WriteContext,
  { records, reason }: Input<'finish'>,
): Promise<{ count: number }> {
  for (const { id } of records) {
    const { name, status, publicityTo } = await getRecord(context, approvalBatch, id);
    if (status === 'publicity')
      throw new Refusal(409, `“${name}”公示到 ${String(publicityTo)}（含当天），次日起才能结束公示`);
  }
  const batches = await recordsFor(context, approvalBatch, 'finish', records, RUN_APPROVALS);
  for (const batch of batches) {
    const open = await countRecords(context, objection, { filters: { batchId: batch.id, status: 'open' } });
    if (open > 0) throw new Refusal(409, `“${batch.name}”还有 ${open} 条异议没有处理，不能结束公示`);
    await takeStep(context, approvalBatch, 'finish', batch, { note: reason });
  }
  return done(context, batches);
}
