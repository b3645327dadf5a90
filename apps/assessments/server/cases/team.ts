import { addDays, daysBetween, joinIds, splitIds, today } from '@qmc/contract';
import type { InputOf, ListQuery } from '@qmc/contract';
import { evaluator } from '@qmc/enterprises-agencies-evaluators/contract';
import { obstacleToLeading, settingOf } from '@qmc/magazines-certificates/contract';
import { loadSchemes, obstacleToWorking } from '@qmc/magazines-certificates/services';
import { permissionOf } from '@qmc/records/contract';
import { getRecord, getRecords, obstacle, rowsFound } from '@qmc/records/server';
import type { ActionRule } from '@qmc/records/server';
import { invalidField } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { assessment } from '../../contract';
import type { Assessment, Candidate, selectCandidates } from '../../contract';
import { loadTies } from '../impartiality';
import { tablesOf } from '../tables';
import { loadAgencyObstacles } from './application';
import { endStage } from './steps';

const OFFERED = 100;
const LONGEST_VISIT_DAYS = 90;

type Visit = readonly [from: string, to: string];

/** Says of each of these evaluators why they may not serve on a case's team on these days, or lead it. */
export async function judge(
  context: Context,
  record: Assessment,
  ids: readonly string[],
  [from, to]: Visit,
): Promise<Candidate[]> {
  const db = tablesOf(context);
  const people = await db
    .selectFrom('evaluator')
    .selectAll()
    .where('id', 'in', ['', ...ids])
    .where('deletedAt', 'is', null)
    .execute();
  const labelled = await getRecords(context, evaluator, ids);
  const elsewhere = await db
    .selectFrom('assessment')
    .select(['teamIds', 'visitFrom', 'visitTo'])
    .where('id', '!=', record.id)
    .where('deletedAt', 'is', null)
    .where('status', '!=', 'withdrawn')
    .where('visitFrom', '<=', to)
    .where((row) => row(row.fn.coalesce('visitTo', 'visitFrom'), '>=', from))
    .execute();
  const [{ toEnterprise }, rules] = [
    await loadTies(context, [record]),
    (await loadSchemes(context)).get(record.schemeId),
  ];
  return ids.flatMap((id) => {
    const [person, shown] = [people.find((each) => each.id === id), labelled.find((each) => each.id === id)];
    if (!person || !shown || !rules) return [];
    const clash = elsewhere.find(({ teamIds }) => splitIds(teamIds).includes(id));
    const cause =
      (person.agencyId === record.agencyId
        ? undefined
        : `不属于${record.labels.agencyId ?? '本项目的评价机构'}`) ??
      obstacleToWorking('evaluatorId', shown, [from, to])?.replace(/^的/, '注册') ??
      toEnterprise(person, record) ??
      (clash && `${String(clash.visitFrom)} 至 ${String(clash.visitTo ?? clash.visitFrom)} 另有现场评估`);
    const detail = [shown.labels.grade, shown.registrationNumber].filter(Boolean).join(' ') || null;
    return {
      value: id,
      label: person.name,
      detail,
      obstacle: cause ?? null,
      obstacleToLeading: cause ?? obstacleToLeading(person.grade, rules) ?? null,
    };
  });
}

export async function readCandidates(
  context: Context,
  { id, from, to, keyword }: InputOf<typeof selectCandidates>,
): Promise<Candidate[]> {
  const record = await getRecord(context, assessment, id);
  const idsFound = async (filters: ListQuery['filters']): Promise<string[]> =>
    (
      await rowsFound(context, evaluator, { keyword, filters })
        .select('id')
        .orderBy('nameSort')
        .limit(OFFERED)
        .execute()
    ).map((row) => String(row.id));
  // Other agencies' evaluators are found only by name, and only by those who may view them.
  const others =
    keyword && context.actor.grants.has(permissionOf(evaluator, 'view')) ? await idsFound({}) : [];
  const ids = [...new Set([...(await idsFound({ agencyId: record.agencyId })), ...others])];
  const first = from ?? today();
  const candidates = await judge(context, record, ids, [first, to ?? first]);
  return candidates.sort((a, b) => Number(a.obstacle !== null) - Number(b.obstacle !== null));
}

/** Refuses a team that does not qualify. The errors name the fields of `appoint`. */
async function checkTeam(
  context: Context,
  record: Assessment,
  leaderId: string,
  teamIds: readonly string[],
  visit: Visit,
): Promise<void> {
  const team = await judge(context, record, teamIds, visit);
  if (team.length < teamIds.length) throw invalidField('memberIds', '有评审员不存在或已被删除，请重新选择');
  for (const { value, label, obstacle: asMember, obstacleToLeading: asLeader } of team) {
    const cause = value === leaderId ? asLeader : asMember;
    if (cause) throw invalidField(value === leaderId ? 'leaderId' : 'memberIds', `${label}：${cause}`);
  }
  const least = settingOf((await loadSchemes(context)).get(record.schemeId), 'teamSize');
  if (team.length < least) throw invalidField('memberIds', `评估组连同组长至少 ${least} 人`);
}

export const appoint: ActionRule<typeof assessment, 'appoint'> = {
  may: async ({ load }, record) => obstacle((await load(loadAgencyObstacles))(record)),
  async run(context, { record, input: { leaderId, memberIds, visitFrom, visitTo, happenedOn }, save }) {
    if (visitFrom < record.appliedOn)
      throw invalidField('visitFrom', `现场开始日不能早于申请日期（${record.appliedOn}）`);
    if (visitTo < visitFrom || daysBetween(visitFrom, visitTo) >= LONGEST_VISIT_DAYS)
      throw invalidField('visitTo', `现场结束日应在开始日起的 ${LONGEST_VISIT_DAYS} 天之内`);
    const members = splitIds(memberIds).filter((id) => id !== leaderId);
    await checkTeam(context, record, leaderId, [leaderId, ...members], [visitFrom, visitTo]);
    // A change of the team is no new stage.
    const next =
      record.status === 'accepted' &&
      (await endStage(context, record, {
        action: 'appoint',
        happenedOn,
      }));
    return save({ leaderId, memberIds: joinIds(members), visitFrom, visitTo, ...next });
  },
};

/** The visit moves to the day on which it really began, so the team is checked again. */
export const startVisit: ActionRule<typeof assessment, 'startVisit'> = {
  async may({ load }, record) {
    return obstacle(
      record.leaderId ? (await load(loadAgencyObstacles))(record) : '还没有评估组长，请先安排评估组',
    );
  },
  async run(context, { record, input: { happenedOn, reason }, save }) {
    const next = await endStage(context, record, { action: 'startVisit', happenedOn, note: reason });
    const visitFrom = next.stageFrom;
    const visitTo = addDays(
      visitFrom,
      record.visitFrom && record.visitTo ? daysBetween(record.visitFrom, record.visitTo) : 0,
    );
    await checkTeam(context, record, String(record.leaderId), splitIds(record.teamIds), [visitFrom, visitTo]);
    return save({ ...next, visitFrom, visitTo });
  },
};
