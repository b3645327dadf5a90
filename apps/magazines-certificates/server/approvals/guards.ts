import { CERTIFICATES_LOCK, loadSchemes } from '../../services';
import { nameOf } from '@qmc/records/contract';
import type { Attempt, RecordGuard } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import { approvalBatch, approvalEntry, levelsOf, MAX_BATCH_ENTRIES, objection } from '../../contract';
import { draftEntries, loadBatches } from './stored';
import type { BatchState } from './stored';

/** As 名单批次“第一批”现为“公示中”. */
export function stateOf(batch: Pick<BatchState, 'name' | 'status'>): string {
  const labels: Record<string, string> = approvalBatch.fields.status.options;
  return `${nameOf(approvalBatch, batch)}现为“${String(labels[batch.status])}”`;
}

function arrives({ before, after }: Attempt): boolean {
  return !after.deletedAt && (!before || before.deletedAt !== null);
}

export const batchGuard: RecordGuard = {
  type: approvalBatch,
  lock: CERTIFICATES_LOCK,
  async load(context) {
    const filled = new Set((await draftEntries(context)).map(({ batchId }) => batchId));
    return ({ before, after }) => {
      if (!before) return undefined;
      const isDraft = before.status === 'draft';
      if (!isDraft && after.deletedAt)
        return new Refusal(409, `${nameOf(approvalBatch, before)}已公示，不能删除`);
      if (!isDraft && after.name !== before.name) return invalidField('name', '公示之后不能修改批次名称');
      if (after.schemeId !== before.schemeId && (!isDraft || filled.has(String(before.id))))
        return invalidField('schemeId', '名单中已有企业，不能更换认证方案');
      return undefined;
    };
  },
};

export const entryGuard: RecordGuard = {
  type: approvalEntry,
  lock: CERTIFICATES_LOCK,
  async load(context) {
    const batches = await loadBatches(context);
    const schemes = await loadSchemes(context);
    const listed = new Map<string, Set<string>>();
    const enterprisesOf = (batchId: string): Set<string> => {
      if (!listed.has(batchId)) listed.set(batchId, new Set());
      return listed.get(batchId) as Set<string>;
    };
    for (const { batchId, enterpriseId } of await draftEntries(context))
      enterprisesOf(batchId).add(enterpriseId);

    return (attempt) => {
      const { before, after, action = 'update' } = attempt;
      const batch = batches.get(String(after.batchId));
      // The enterprise is fixed, so only a merge of two changes it.
      const isMerge = before !== undefined && after.enterpriseId !== before.enterpriseId && !arrives(attempt);
      if (!batch || isMerge || action in approvalEntry.actions) return undefined;
      if (batch.status !== 'draft') return new Refusal(409, `${stateOf(batch)}，名单不能增删或修改`);
      if (after.deletedAt) return undefined;
      const rules = schemes.get(batch.schemeId);
      const levels = rules ? levelsOf(rules) : [];
      if (after.level !== (arrives(attempt) ? null : before?.level) && !levels.includes(String(after.level)))
        return invalidField(
          'level',
          `“${String(rules?.name)}”没有“${String(after.level)}”这个等级，只有${levels.join('、')}`,
        );
      if (!arrives(attempt)) return undefined;
      if (!batch.reached) return new Refusal(403, `${nameOf(approvalBatch, batch)}不在您可修改的数据范围内`);
      // An import asks about all its rows before it writes one, so those let in are counted here.
      const enterprises = enterprisesOf(String(after.batchId));
      if (enterprises.size >= MAX_BATCH_ENTRIES && !enterprises.has(String(after.enterpriseId)))
        return new Refusal(422, `一个批次最多 ${MAX_BATCH_ENTRIES} 家企业，其余的请另建批次`);
      enterprises.add(String(after.enterpriseId));
      return undefined;
    };
  },
};

export const objectionGuard: RecordGuard = {
  type: objection,
  lock: CERTIFICATES_LOCK,
  async load(context) {
    const batches = await loadBatches(context);
    return ({ before, after }) => {
      if (before && before.status !== 'open')
        return new Refusal(409, `${nameOf(objection, before)}已处理，不能修改或删除`);
      const batch = batches.get(String(after.batchId));
      return batch && ['finished', 'issued'].includes(batch.status)
        ? new Refusal(409, `${stateOf(batch)}，不再受理异议`)
        : undefined;
    };
  },
};
