import { addDays, joinIds, today } from '@qmc/contract';
import { agency, enterprise, expert } from '@qmc/enterprises-agencies-evaluators/contract';
import { certificate, levelsBeyond, levelsOf } from '@qmc/magazines-certificates/contract';
import type { Certificate } from '@qmc/magazines-certificates/contract';
import { loadSchemes } from '@qmc/magazines-certificates/services';
import type { ActionInput, Verb } from '@qmc/records/contract';
import { addRecord, getRecord, listRecords, runAction } from '@qmc/records/server';
import { inNameOf } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { account } from '@qmc/users-roles/contract';
import { AGENCY_ROLE, assessment, finding, meeting } from '../contract';
import type { Assessment, Result } from '../contract';
import { addCase } from './cases/application';
import { readCandidates } from './cases/team';
import { addFinding } from './findings';
import { recordSheet } from './meetings';
import { giveOffice } from './offices';
import { tablesOf } from './tables';

export const DEMO_AGENCY_ACCOUNT = { login: 'agency', role: AGENCY_ROLE };

const SCOPES = ['产品的设计、生产和售后服务', '技术开发、咨询与运行维护'];
const FIRST_ENTERPRISE = 40;

// How far each case has come, how many days ago it applied, and whether it is for its scheme's highest level, which experts review.
const CASES = [
  ['passed', 90, true],
  ['failed', 85, true],
  ['passed', 75, false],
  ['failed', 70, false],
  ['withdrawn', 60, false],
  ['reviewing', 45, true],
  ['reviewing', 40, true],
  ['reviewing', 35, true],
  ['reviewing', 30, false],
  ['reporting', 25, false],
  ['correcting', 50, false],
  ['onSite', 12, false],
  ['appointed', 7, false],
  ['accepted', 5, false],
  ['returned', 4, false],
  ['applied', 1, false],
] as const;

/** Takes a new case as far as `until`, or to its review, a step every few days. */
async function advance(context: WriteContext, id: string, until: string, daysAgo: number): Promise<void> {
  const on = (days: number): string => addDays(today(), Math.min(0, days - daysAgo));
  const take = async <V extends Verb<typeof assessment>>(
    verb: V,
    input: ActionInput<typeof assessment, V>,
  ): Promise<boolean> => {
    const [taken] = (await runAction(context, assessment, verb, { id, ...input })) as [
      Assessment | undefined,
    ];
    return (taken ?? (await getRecord(context, assessment, id))).status === until;
  };
  if (until === 'applied') return;
  if (until === 'returned' && (await take('sendBack', { reason: '自评报告缺少签章', happenedOn: on(2) })))
    return;
  if (await take('accept', { happenedOn: on(3) })) return;
  if (until === 'withdrawn' && (await take('withdraw', { reason: '企业暂缓申请', happenedOn: on(9) })))
    return;
  const [visitFrom, visitTo] = [addDays(today(), 12 - daysAgo), addDays(today(), 13 - daysAgo)];
  const team = await readCandidates(context, { id, from: visitFrom, to: visitTo });
  const leaderId = String(team.find(({ obstacleToLeading }) => !obstacleToLeading)?.value);
  const memberIds = team.find(({ value, obstacle }) => !obstacle && value !== leaderId)?.value;
  if (await take('appoint', { leaderId, memberIds, visitFrom, visitTo, happenedOn: on(6) })) return;
  const isOnSite = await take('startVisit', { happenedOn: visitFrom });
  const major = await addFinding(context, {
    assessmentId: id,
    severity: 'major',
    clause: '9.2',
    fact: '上一年度没有开展内部审核',
  });
  if (isOnSite) return;
  const minor = await addFinding(context, {
    assessmentId: id,
    severity: 'minor',
    clause: '7.5',
    fact: '两份作业文件没有版本号',
  });
  await runAction(context, finding, 'correct', {
    id: minor.id,
    correction: '已补齐版本号，并修订文件管理办法',
  });
  if (await take('endVisit', { happenedOn: visitTo })) return;
  await runAction(context, finding, 'correct', {
    id: major.id,
    correction: '已补做内部审核，并列入年度计划',
    evidence: '示例内审报告',
  });
  await runAction(context, finding, 'close', { ids: [major.id, minor.id], reason: '已核对记录' });
  await tablesOf(context)
    .updateTable('finding')
    .set({ closedOn: on(19) })
    .where('assessmentId', '=', id)
    .execute();
  if (await take('confirmCorrection', { happenedOn: on(20) })) return;
  await take('submitReport', {
    conclusion: '体系运行有效，不符合项均已关闭，推荐通过。',
    happenedOn: on(24),
  });
}

async function hold(
  context: WriteContext,
  name: string,
  heldOn: string,
  results: [id: string, result: Result | null][],
): Promise<string> {
  const { content } = await listRecords(context, expert, {
    sort: [{ field: 'createdAt', order: 'asc' }],
    size: 4,
  });
  const { id } = await addRecord(context, meeting, {
    name,
    heldOn,
    place: '示例会议室',
    chair: '示例主管',
    expertIds: String(joinIds(content.map((each) => each.id))),
  });
  await recordSheet(context, { id, add: results.map(([assessmentId]) => assessmentId) });
  const entries = results.flatMap(([assessmentId, result]) =>
    result
      ? {
          assessmentId,
          result,
          level: null,
          reason: result === 'passed' ? null : '过程度量数据不足以支持所申请的等级',
          opinions: content.map((each, at) =>
            at === 3
              ? { expertId: each.id, vote: 'recused' as const, comment: '曾为该企业提供咨询' }
              : { expertId: each.id, vote: result, comment: null },
          ),
        }
      : [],
  );
  await recordSheet(context, { id, entries });
  return id;
}

/** A case of each further kind, for holders whose certificates allow it. */
async function addSequels(context: WriteContext, agencyId: string | undefined): Promise<void> {
  const { content } = await listRecords(context, certificate, {
    filters: { status: 'valid', origin: 'imported' },
    sort: [{ field: 'expiresOn', order: 'asc' }],
  });
  const schemes = await loadSchemes(context);
  const above = ({ schemeId, level }: Certificate): string | undefined =>
    levelsBeyond(schemes.get(schemeId) ?? { levels: '' }, level, 'upgrade').at(-1);
  const holders = {
    renewal: content[0],
    upgrade: content.slice(1).find(above),
    surveillance: content.at(-1),
  };
  for (const [kind, held] of Object.entries(holders)) {
    if (!held) continue;
    const { enterpriseId, schemeId, scope } = held;
    const level = kind === 'upgrade' ? above(held) : held.level;
    const { id } = await addCase(context, {
      enterpriseId,
      schemeId,
      agencyId,
      kind,
      level,
      scope,
      appliedOn: addDays(today(), -6),
    });
    await advance(context, id, 'accepted', 6);
  }
}

export async function fillDemo(system: WriteContext & Handle): Promise<void> {
  const [context, director] = [await inNameOf(system, 'clerk'), await inNameOf(system, 'director')];
  const sort = [{ field: 'createdAt', order: 'asc' } as const];
  const { content: enterprises } = await listRecords(context, enterprise, {
    sort,
    size: FIRST_ENTERPRISE + CASES.length,
  });
  const { content: agencies } = await listRecords(context, agency, { sort, size: 3 });
  const schemes = [...(await loadSchemes(context)).values()];
  const unitId = String(agencies[0]?.id);
  await giveOffice(system, { agencyId: unitId });
  await addRecord(system, account, {
    login: DEMO_AGENCY_ACCOUNT.login,
    name: '示例机构专员',
    roleIds: AGENCY_ROLE,
    unitId,
    email: 'agency@example.com',
  });

  const ids: string[] = [];
  for (const [at, [until, daysAgo, isTop]] of CASES.entries()) {
    const rules = schemes[at % 2];
    if (!rules) return;
    const { id } = await addCase(context, {
      enterpriseId: enterprises[FIRST_ENTERPRISE + at]?.id,
      schemeId: rules.id,
      agencyId: agencies[at % 3]?.id,
      kind: 'initial',
      level: levelsOf(rules)[isTop ? 0 : 2],
      scope: SCOPES[at % 2],
      appliedOn: addDays(today(), -daysAgo),
    });
    await advance(context, id, until, daysAgo);
    const reason = until === 'failed' ? '关键过程缺少运行记录' : null;
    if (!isTop && (until === 'passed' || until === 'failed'))
      await runAction(director, assessment, 'decide', {
        id,
        result: until,
        reason,
        happenedOn: addDays(today(), 31 - daysAgo),
      });
    ids.push(id);
  }
  await addSequels(context, agencies[1]?.id);
  const caseAt = (at: number): string => String(ids[at]);
  const past = await hold(context, '示例第一次专家评审会', addDays(today(), -40), [
    [caseAt(0), 'passed'],
    [caseAt(1), 'failed'],
  ]);
  await runAction(director, meeting, 'conclude', { id: past });
  await hold(context, '示例第二次专家评审会', today(), [
    [caseAt(5), 'passed'],
    [caseAt(6), null],
  ]);
}
