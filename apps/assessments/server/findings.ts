import { today } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { nameOf, permissionOf } from '@qmc/records/contract';
import {
  actionRules,
  addRecord,
  assertInScope,
  getRecord,
  lockGuard,
  obstacle,
  recordRoutes,
} from '@qmc/records/server';
import type { RecordGuard } from '@qmc/records/server';
import { invalidField, Refusal, writeRoute } from '@qmc/server-kit';
import type { Context, Feature, WriteContext } from '@qmc/server-kit';
import { ASSESSING, assessment, finding, findingApi, OPEN } from '../contract';
import type { Assessment, Finding } from '../contract';
import { ASSESSMENTS_LOCK, idsOf, tablesOf } from './tables';

/** Tells which findings keep a case from its report. */
export async function loadUncorrected(
  context: Context,
  cases: readonly Assessment[],
): Promise<(record: Assessment) => string | false> {
  const unclosed = await tablesOf(context)
    .selectFrom('finding')
    .select(['assessmentId', 'severity', 'status'])
    .where('assessmentId', 'in', idsOf(cases, 'id'))
    .where('status', '!=', 'closed')
    .where('deletedAt', 'is', null)
    .execute();
  return ({ id }) => {
    const own = unclosed.filter(({ assessmentId }) => assessmentId === id);
    const major = own.filter(({ severity }) => severity === 'major').length;
    const minor = own.filter(({ status }) => status === 'open').length;
    if (major > 0) return `还有 ${major} 个严重不符合项没有验证关闭`;
    return minor > 0 && `还有 ${minor} 个一般不符合项没有登记整改`;
  };
}

export async function addFinding(
  context: WriteContext,
  values: InputOf<typeof findingApi.add>,
): Promise<Finding> {
  await lockGuard(context, finding);
  const record = await getRecord(context, assessment, String(values.assessmentId));
  assertInScope(context, assessment, permissionOf(assessment, 'update'), record);
  if (!ASSESSING.includes(record.status))
    throw new Refusal(
      409,
      `${nameOf(assessment, record)}现为“${String(record.labels.status)}”，进场之后、提交报告之前才能登记不符合项`,
    );
  return addRecord(context, finding, { ...values, origin: 'team' }, { unitId: record.unitId });
}

/** Once the enterprise has been handed its findings, they only go by being corrected. */
const guard: RecordGuard = {
  type: finding,
  lock: ASSESSMENTS_LOCK,
  async load(context) {
    const open = await tablesOf(context)
      .selectFrom('assessment')
      .select(['id', 'status'])
      .where('status', 'in', OPEN)
      .execute();
    const statuses = new Map(open.map(({ id, status }) => [id, status]));
    return ({ before, after, action = 'update' }) => {
      if (!before || action in finding.actions || action === 'attach') return undefined;
      const status = statuses.get(String(before.assessmentId));
      if (!status || status === 'reviewing' || before.status === 'closed')
        return new Refusal(409, '不符合项已关闭，或项目已提交报告，不能再修改');
      const isHandedOver = status === 'correcting' || status === 'reporting';
      if (isHandedOver && after.deletedAt)
        return new Refusal(409, '现场评估已结束，不符合项不能删除；登记有误的，请说明情况后关闭');
      const changed = ['severity', 'clause', 'fact'].find((field) => after[field] !== before[field]);
      return isHandedOver && changed ? invalidField(changed, '现场评估已结束，不符合项不能再改') : undefined;
    };
  },
};

async function loadFiles(context: Context, findings: readonly Finding[]): Promise<Set<string>> {
  const files = await context.db
    .selectFrom('upload')
    .select('recordId')
    .where('resource', '=', finding.name)
    .where('recordId', 'in', idsOf(findings, 'id'))
    .execute();
  return new Set(files.map(({ recordId }) => recordId));
}

const actions = actionRules(finding, {
  correct: { run: (_context, { input, save }) => save(input) },
  close: {
    may: async ({ load }, { id, severity, evidence }) =>
      obstacle(
        severity === 'major' &&
          !evidence &&
          !(await load(loadFiles)).has(id) &&
          '严重不符合项须有整改证据：请上传附件，或退回后补填',
      ),
    run: (_context, { input, save }) => save({ verification: input.reason ?? null, closedOn: today() }),
  },
  reject: { run: (_context, { input, save }) => save({ verification: input.reason }) },
});

export const findings: Feature = {
  records: [finding],
  guards: [guard],
  actions: [actions],
  routes: recordRoutes(findingApi, [writeRoute(findingApi.add, addFinding)]),
};
