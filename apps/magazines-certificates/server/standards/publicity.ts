import { joinIds, splitIds, today } from '@qmc/contract';
import type { Values } from '@qmc/records/contract';
import { applyAction, filesOf } from '@qmc/records/server';
import { invalidField, newId } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import {
  COMMENT_DAYS,
  daysOf,
  groupStandard,
  PUBLICITY_OF_STAGE,
  PUBLICITY_TYPES,
  usualEnd,
} from '../../contract';
import type { GroupStandard, Period, PublicityType } from '../../contract';
import { standardTables, stepsOf } from './tables';
import type { PublicityRow } from './tables';

const MAX_DAYS = 366;

export interface PeriodRequest {
  startsOn?: string | null;
  endsOn?: string | null;
  fileIds?: string[];
}

/** The earliest first. Those that were not withdrawn never overlap. */
export function publicitiesOf(context: Context, standardId: string): Promise<PublicityRow[]> {
  return standardTables(context)
    .selectFrom('standardPublicity')
    .selectAll()
    .where('standardId', '=', standardId)
    .orderBy('startsOn')
    .orderBy('id')
    .execute();
}

async function standingPublicities(context: Context, standardId: string): Promise<PublicityRow[]> {
  return (await publicitiesOf(context, standardId)).filter(({ withdrawnOn }) => !withdrawnOn);
}

function fieldsOf(period: PublicityRow | undefined): Partial<Values<typeof groupStandard>> {
  return {
    publicityType: period?.type ?? null,
    publicityStartsOn: period?.startsOn ?? null,
    publicityEndsOn: period?.endsOn ?? null,
  };
}

function checkDates(type: PublicityType, period: Period, previous: PublicityRow | undefined): void {
  const days = daysOf(period);
  if (days < 1) throw invalidField('endsOn', '公示截止日期不能早于公示开始日期');
  if (days > MAX_DAYS) throw invalidField('endsOn', `公示最长 ${MAX_DAYS} 天，请核对年份`);
  if (type === 'comment' && days < COMMENT_DAYS)
    throw invalidField(
      'endsOn',
      `征求意见不少于 ${COMMENT_DAYS} 天，现在是 ${days} 天；截止日期最早为 ${usualEnd(type, period.startsOn)}`,
    );
  if (previous && period.startsOn <= previous.endsOn)
    throw invalidField(
      'startsOn',
      `应晚于上一次${PUBLICITY_TYPES[previous.type]}的截止日期（${previous.endsOn}）`,
    );
}

/** Opens a period, or amends the one that has not ended. Returns what the project should now say of it. */
export async function savePeriod(
  context: WriteContext,
  project: GroupStandard,
  type: PublicityType,
  request: PeriodRequest,
): Promise<Partial<Values<typeof groupStandard>> & { note: string }> {
  const standing = await standingPublicities(context, project.id);
  const open = standing.find(({ endsOn }) => endsOn >= today());
  const startsOn = request.startsOn ?? open?.startsOn ?? today();
  const endsOn = request.endsOn ?? open?.endsOn ?? usualEnd(type, startsOn);
  if (open && startsOn !== open.startsOn && (open.startsOn <= today() || startsOn < today()))
    throw invalidField('startsOn', '开始日期不能在公示开始后修改，也不能改到过去；填错了请撤下后重新公示');
  if (open && endsOn < today()) throw invalidField('endsOn', '截止日期不能改到过去；要立即停止，请撤下公示');
  checkDates(
    type,
    { startsOn, endsOn },
    standing.findLast((each) => each !== open),
  );

  const wanted = request.fileIds ?? splitIds(open?.fileIds);
  const files = (await filesOf(context, groupStandard, project.id)).filter(({ id }) => wanted.includes(id));
  if (request.fileIds?.some((id) => !files.some((file) => file.id === id)))
    throw invalidField('fileIds', '有的附件不属于这个项目或已被删除，请重新选择');
  const fileIds = joinIds(files.map(({ id }) => id));
  const row = { id: open?.id ?? newId(), standardId: project.id, type, startsOn, endsOn, fileIds };
  await standardTables(context)
    .insertInto('standardPublicity')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ startsOn, endsOn, fileIds }))
    .execute();
  const note = `公开的附件：${files.map(({ fileName }) => fileName).join('、') || '无'}`;
  return { ...fieldsOf({ ...row, withdrawnOn: null }), note };
}

/** The step 征求意见 took place when its publicity began, so truer, earlier dates move it too. */
async function redateSoliciting(
  context: WriteContext,
  project: GroupStandard,
  startsOn: string,
): Promise<void> {
  const [soliciting, drafting] = (await stepsOf(context, project.id)).reverse();
  if (!soliciting || !drafting || soliciting.happenedOn <= startsOn) return;
  if (startsOn < drafting.happenedOn)
    throw invalidField(
      'startsOn',
      `不能早于${groupStandard.actions[drafting.verb].label}的日期（${drafting.happenedOn}）`,
    );
  await standardTables(context)
    .updateTable('standardStep')
    .set({ happenedOn: startsOn })
    .where('standardId', '=', project.id)
    .where('version', '=', soliciting.version)
    .execute();
}

export async function publicise(
  context: WriteContext,
  project: GroupStandard,
  request: PeriodRequest,
): Promise<GroupStandard> {
  const type = PUBLICITY_OF_STAGE[project.status] as PublicityType;
  const values = await savePeriod(context, project, type, request);
  if (type === 'comment') await redateSoliciting(context, project, String(values.publicityStartsOn));
  return applyAction(context, groupStandard, 'publicise', project, values);
}

export async function withdrawPublicity(
  context: WriteContext,
  project: GroupStandard,
  note: string,
): Promise<GroupStandard> {
  const [open, previous] = (await standingPublicities(context, project.id)).reverse();

  await standardTables(context)
    .updateTable('standardPublicity')
    .set({ withdrawnOn: today() })
    .where('id', '=', String(open?.id))
    .execute();
  return applyAction(context, groupStandard, 'withdrawPublicity', project, { ...fieldsOf(previous), note });
}
