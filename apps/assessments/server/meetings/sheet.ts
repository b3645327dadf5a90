import { today } from '@qmc/contract';
import type { expert } from '@qmc/enterprises-agencies-evaluators/contract';
import { settingOf } from '@qmc/magazines-certificates/contract';
import { loadSchemes } from '@qmc/magazines-certificates/services';
import { permissionOf } from '@qmc/records/contract';
import { getRecord, getRecords, oneWithActions, rowsFound } from '@qmc/records/server';
import type { RowOf } from '@qmc/records/server';
import { withAllRights } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { assessment, isBetter, meeting, resultOfVotes, RESULTS } from '../../contract';
import type { Assessment, Meeting, Sheet, SheetRow } from '../../contract';
import { loadChoices } from '../decisions/decide';
import { loadTies } from '../impartiality';
import { idsOf, tablesOf } from '../tables';

type Expert = RowOf<typeof expert>;
export type Opinion = SheetRow['opinions'][number];

function summaryOf({
  id,
  number,
  name,
  labels,
  level,
}: Assessment): Pick<SheetRow, 'assessmentId' | 'number' | 'name' | 'summary'> {
  return {
    assessmentId: id,
    number,
    name,
    summary: `${String(labels.schemeId)} ${level}，${String(labels.kind)}`,
  };
}

/** The cases within the actor's scope that wait for review, and are on the agenda of no meeting that is yet to decide. */
export async function waitingCases(context: Context): Promise<Assessment[]> {
  if (!context.actor.grants.has(permissionOf(assessment, 'view'))) return [];
  const planned = await tablesOf(context)
    .selectFrom('reviewEntry')
    .innerJoin('reviewMeeting', 'reviewMeeting.id', 'meetingId')
    .select('assessmentId')
    .where('status', '=', 'planned')
    .where('deletedAt', 'is', null)
    .execute();
  const rows = await rowsFound(context, assessment, { filters: { status: 'reviewing' } })
    .select('id')
    .where('id', 'not in', idsOf(planned, 'assessmentId'))
    .execute();
  return getRecords(
    context,
    assessment,
    rows.map(({ id }) => String(id)),
  );
}

function obstacleOfMeeting(
  { heldOn }: Meeting,
  experts: readonly Expert[],
  cases: number,
): string | undefined {
  const unfit = experts.find(
    ({ status, termFrom, termTo }) =>
      status !== 'listed' || (termFrom ?? heldOn) > heldOn || (termTo ?? heldOn) < heldOn,
  );
  if (unfit) return `专家${unfit.name}已停用，或会议当天不在任期内，请编辑评审会更换`;
  if (cases === 0) return '还没有加入评估项目';
  return heldOn > today() ? `会议定于 ${heldOn}，当天起才能作出决定` : undefined;
}

function obstacleOfVotes(
  { opinions, result, majority }: Omit<SheetRow, 'obstacle'>,
  least: number,
): string | undefined {
  const votes = opinions.flatMap(({ vote }) => vote ?? []);
  if (votes.length < opinions.length) return `还有 ${opinions.length - votes.length} 位专家没有表决`;
  const cast = votes.filter((vote) => vote !== 'recused').length;
  if (cast < least) return `除去回避的，须有 ${least} 位专家表决，现在是 ${cast} 位`;
  if (!result) return '还没有结论';
  const carried = resultOfVotes(votes, majority);
  return isBetter(result, carried) ? `票数不够“${RESULTS[result]}”，最多是“${RESULTS[carried]}”` : undefined;
}

/** A meeting that has decided shows what it recorded. Until then, ties and obstacles are worked out anew each time. */
export async function readSheet(context: Context, id: string): Promise<Sheet> {
  const held = await oneWithActions(context, meeting, await getRecord(context, meeting, id));
  const isOpen = held.status === 'planned';
  const db = tablesOf(context);
  const experts = await db
    .selectFrom('expert')
    .selectAll()
    .where('id', 'in', idsOf([held], 'expertIds'))
    .orderBy('id')
    .execute();
  const entries = await db.selectFrom('reviewEntry').selectAll().where('meetingId', '=', id).execute();
  const cases = await getRecords(withAllRights(context), assessment, idsOf(entries, 'assessmentId'));
  const [schemes, ties, choices] = [
    await loadSchemes(context),
    await loadTies(context, cases),
    await loadChoices(context, cases),
  ];
  const rows = cases.flatMap((record) =>
    entries
      .filter(({ assessmentId }) => assessmentId === record.id)
      .map((entry): SheetRow => {
        const recorded = JSON.parse(entry.opinions) as Opinion[];
        const opinions = experts.map((person): Opinion => {
          const tie = isOpen && ties.ofExpert(person, record);
          const blank = { expertId: person.id, vote: null, comment: null, tie: false };
          return tie
            ? { ...blank, vote: 'recused', comment: tie, tie: true }
            : { ...blank, ...recorded.find(({ expertId }) => expertId === person.id) };
        });
        const rules = schemes.get(record.schemeId);
        const row = {
          ...entry,
          ...summaryOf(record),
          team: record.labels.teamIds ?? null,
          conclusion: record.conclusion,
          scope: record.scope,
          opinions,
          lowerLevels: choices.lowerLevels(record),
          majority: rules?.panelMajority ?? null,
        };
        if (!isOpen) return { ...row, obstacle: null };
        const obstacle =
          (record.status === 'reviewing'
            ? undefined
            : `项目现为“${String(record.labels.status)}”，请移出议程`) ??
          (held.heldOn < String(record.stageFrom)
            ? `报告是 ${String(record.stageFrom)} 提交的，晚于会议日期`
            : undefined) ??
          obstacleOfVotes(row, settingOf(rules, 'panelSize')) ??
          choices.problemOf(record, { ...entry, result: String(entry.result) })?.message;
        return { ...row, obstacle: obstacle ?? null };
      }),
  );
  const waiting = isOpen ? await waitingCases(context) : [];
  return {
    meeting: held,
    experts,
    rows,
    waiting: waiting.map((record) => ({ ...summaryOf(record), needsPanel: record.review === 'panel' })),
    obstacle: (isOpen ? obstacleOfMeeting(held, experts, rows.length) : undefined) ?? null,
  };
}
