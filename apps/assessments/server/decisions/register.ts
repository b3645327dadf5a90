// What a decision writes into the register of certificates. The right to decide is the right to do so.
import { today } from '@qmc/contract';
import { enterprise } from '@qmc/enterprises-agencies-evaluators/contract';
import {
  approvalBatch,
  approvalEntry,
  certificate,
  MAX_BATCH_ENTRIES,
  scheme,
} from '@qmc/magazines-certificates/contract';
import type { Batch, Certificate } from '@qmc/magazines-certificates/contract';
import { assessorObstacles, CERTIFICATES_LOCK } from '@qmc/magazines-certificates/services';
import {
  addRecord,
  applyAction,
  changeRecord,
  getRecord,
  listRecords,
  lockGuard,
  reachedBy,
  runAction,
} from '@qmc/records/server';
import type { ActionValues, RecordGuard } from '@qmc/records/server';
import { announce, invalidField, Refusal, withAllRights } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { DECIDE, OPEN } from '../../contract';
import type { Assessment, assessment } from '../../contract';
import { currentOf, loadHoldings } from '../cases/application';
import { idsOf, tablesOf } from '../tables';
import type { Decision } from './decide';

/** The scheme's oldest draft that the enterprise is on already, or else that has room, or else a new one. */
async function draftFor(
  context: WriteContext,
  { schemeId, enterpriseId, labels }: Assessment,
): Promise<Pick<Batch, 'id' | 'unitId'>> {
  const db = tablesOf(context);
  const drafts = await db
    .selectFrom('approvalBatch')
    .select(['id', 'unitId'])
    .where((row) => row.and({ schemeId, status: 'draft' }))
    .where('deletedAt', 'is', null)
    .where(reachedBy(context.actor, DECIDE, approvalBatch.name))
    .orderBy('id')
    .execute();
  const entries = await db
    .selectFrom('approvalEntry')
    .select(['batchId', 'enterpriseId', 'status'])
    .where('batchId', 'in', idsOf(drafts, 'id'))
    .where('deletedAt', 'is', null)
    .execute();
  const inBatch = (id: string): typeof entries => entries.filter(({ batchId }) => batchId === id);
  const ownIn = (id: string): string | undefined =>
    inBatch(id).find((each) => each.enterpriseId === enterpriseId)?.status;
  const found =
    drafts.find(({ id }) => ownIn(id) === 'listed') ??
    drafts.find(({ id }) => !ownIn(id) && inBatch(id).length < MAX_BATCH_ENTRIES);
  if (found) return found;
  const names = (await db.selectFrom('approvalBatch').select('name').execute()).map(({ name }) => name);
  const nameAt = (serial: number): string =>
    `${today().slice(0, 4)} 年第 ${serial} 批${String(labels.schemeId)}`.slice(
      0,
      approvalBatch.fields.name.max,
    );
  let serial = 1;
  while (names.includes(nameAt(serial))) serial += 1;
  return addRecord(withAllRights(context), approvalBatch, { name: nameAt(serial), schemeId });
}

/** Puts a case that has passed on a draft list, and returns its entry's id. */
async function enlist(own: WriteContext, record: Assessment, level: string): Promise<string> {
  await lockGuard(own, approvalEntry);
  const context = withAllRights(own);
  const { id: batchId, unitId } = await draftFor(own, record);
  const { enterpriseId, scope, agencyId, leaderId: evaluatorId } = record;
  const { name, creditCode } = await getRecord(context, enterprise, enterpriseId);
  const values = { name, creditCode, level, scope, agencyId, evaluatorId };
  // Someone may have typed it in ahead of the decision.
  const [typed] = (await listRecords(context, approvalEntry, { filters: { batchId, enterpriseId } })).content;
  const { id } = await (typed
    ? changeRecord(
        context,
        approvalEntry,
        { ...values, id: typed.id, version: typed.version },
        `按评估项目 ${String(record.number)} 的决定`,
      )
    : addRecord(context, approvalEntry, { ...values, batchId, enterpriseId }, { unitId }));
  for (const type of [approvalBatch, approvalEntry]) await announce(context, type.name);
  return id;
}

/** Records a surveillance's audit, on a lower certificate if that is the result.  */
async function reportSurveillance(
  own: WriteContext,
  record: Assessment,
  { result, level, reason }: Decision,
): Promise<ActionValues<typeof assessment>> {
  await lockGuard(own, certificate);
  const context = withAllRights(own);
  let held = currentOf((await loadHoldings(context, [record]))(record));
  if (!held) return {};
  const day = record.visitTo && record.visitTo <= today() ? record.visitTo : today();
  const auditedOn = day < String(held.termFrom) ? String(held.termFrom) : day;
  // They qualified when they went. One who has lost that since is named by the case alone.
  const named = { agencyId: record.agencyId, evaluatorId: record.leaderId };
  const unfit = await assessorObstacles(context, named, {
    rules: await getRecord(context, scheme, record.schemeId),
    level: held.level,
    days: [auditedOn, today()],
  });
  const assessors = { ...named, ...Object.fromEntries([...unfit.keys()].map((field) => [field, null])) };
  const source = [`评估项目 ${String(record.number)}`, reason].filter(Boolean).join('：');
  if (result === 'lowered')
    [held] = (await runAction(context, certificate, 'downgrade', {
      id: held.id,
      level: String(level),
      ...assessors,
      reason: source,
    })) as [Certificate];
  await runAction(context, certificate, 'audit', {
    id: held.id,
    result: result === 'failed' ? 'failed' : 'passed',
    auditedOn,
    ...assessors,
    findings: source,
  });
  return { certificateId: held.id };
}

/** A certificate does not overtake the case that is to decide on it. */
export async function obstacleOfOpenCase(
  context: Context,
  { enterpriseId, schemeId }: Pick<Assessment, 'enterpriseId' | 'schemeId'>,
): Promise<string | undefined> {
  const open = await tablesOf(context)
    .selectFrom('assessment')
    .select('number')
    .where((row) => row.and({ enterpriseId, schemeId }))
    .where('kind', '!=', 'surveillance')
    .where('status', 'in', OPEN)
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
  return open && `这家企业的评估项目 ${String(open.number)} 还没有结论，请等它通过后随名单发证，或先撤回它`;
}

/** Takes the enterprise of a failed case off any list that it was typed into ahead of the decision. */
async function delist(context: WriteContext, { enterpriseId, schemeId, number }: Assessment): Promise<void> {
  await lockGuard(context, approvalEntry);
  const typed = await tablesOf(context)
    .selectFrom('approvalEntry as entry')
    .innerJoin('approvalBatch as batch', 'batch.id', 'entry.batchId')
    .select(['entry.id', 'entry.version'])
    .where((row) =>
      row.and({ 'entry.enterpriseId': enterpriseId, 'batch.schemeId': schemeId, 'entry.status': 'listed' }),
    )
    .where('entry.deletedAt', 'is', null)
    .execute();
  const note = `评估项目 ${String(number)} 不通过`;
  for (const entry of typed)
    await applyAction(withAllRights(context), approvalEntry, 'remove', entry, { removedFor: note, note });
}

/** Carries a pass or a failure into the register. Returns what the case then names. */
export async function enterResult(
  context: WriteContext,
  record: Assessment,
  decision: Decision,
): Promise<ActionValues<typeof assessment>> {
  if (record.kind === 'surveillance') return reportSurveillance(context, record, decision);
  if (decision.result !== 'failed') return { entryId: await enlist(context, record, String(decision.level)) };
  await delist(context, record);
  return {};
}

const AS_DECIDED = ['level', 'scope', 'agencyId', 'evaluatorId'];

/** An entry that a decision made says what was decided. Only 改派, which asks why, changes its assessors. */
export const entryGuard: RecordGuard = {
  type: approvalEntry,
  lock: CERTIFICATES_LOCK,
  async load(context) {
    const linked = await tablesOf(context)
      .selectFrom('approvalEntry as entry')
      .innerJoin('assessment', 'assessment.entryId', 'entry.id')
      .select(['entry.id', 'assessment.number'])
      .where('entry.status', '!=', 'issued')
      .execute();
    const numbers = new Map(linked.map(({ id, number }) => [id, number]));
    return ({ before, after, action = 'update' }) => {
      const number = numbers.get(String(before?.id));
      if (!before || !number || action in approvalEntry.actions) return undefined;
      const message = `这一条来自评估项目 ${number} 的决定，不能修改或删除；不发证请移出名单`;
      if (after.deletedAt) return new Refusal(409, message);
      const changed = AS_DECIDED.find((field) => after[field] !== before[field]);
      return changed ? invalidField(changed, message) : undefined;
    };
  },
};
