import { nameOf, splitIds, textOf, today } from '@qmc/contract';
import { countRecords, filesOf, getRecord, invalidField, Refusal, takeStep } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { groupStandard, hasOpenPublicity, PUBLICITY_TYPES, standardComment } from '../../contract';
import type { GroupStandard, StageVerb, StandardProgress } from '../../contract';
import { publicitiesOf, savePeriod } from './publicity';
import type { PeriodRequest } from './publicity';
import { standardTables, stepsOf } from './tables';

export interface StageRequest extends PeriodRequest {
  happenedOn?: string | null;
  reason?: string | null;
  standardNumber?: string | null;
  effectiveOn?: string | null;
}

/** `sentBackOn` is the day on which the project last went back to drafting, or empty. */
async function obstacleTo(
  context: Context,
  verb: StageVerb,
  project: GroupStandard,
  sentBackOn: string,
): Promise<string | undefined> {
  const { id, publicityType, publicityEndsOn } = project;
  if (hasOpenPublicity(project, today()))
    return `的${String(textOf(project, 'publicityType'))}到 ${String(publicityEndsOn)} 才截止（含当天）`;
  // A round from before the project was sent back was about another draft.
  if (verb === 'review' && (publicityType !== 'comment' || String(publicityEndsOn) <= sentBackOn))
    return '的征求意见已撤下，须重新公示至期满';
  if (verb !== 'review' && verb !== 'approve') return undefined;
  const filters = { standardId: id, handling: { blank: true } } as const;
  const unhandled = await countRecords(context, standardComment, { filters });
  return unhandled > 0 ? `还有 ${unhandled} 条意见没有处理` : undefined;
}

export async function advance(
  context: WriteContext,
  verb: StageVerb,
  project: GroupStandard,
  request: StageRequest,
): Promise<GroupStandard> {
  const name = nameOf(groupStandard, project);
  const steps = await stepsOf(context, project.id);
  const since = steps.at(-1)?.happenedOn ?? '';
  const sentBackOn = steps.findLast((step) => step.verb === 'sendBack')?.happenedOn ?? '';
  const obstacle = await obstacleTo(context, verb, project, sentBackOn);
  if (obstacle) throw new Refusal(409, `${name}${obstacle}，不能${groupStandard.steps[verb].label}`);

  const isSoliciting = verb === 'solicit';
  const given = (isSoliciting ? request.startsOn : request.happenedOn) ?? today();
  const happenedOn = given < today() ? given : today();
  const earliest = [since, project.publicityEndsOn ?? ''].sort().at(-1) ?? '';
  if (happenedOn < earliest)
    throw invalidField(
      isSoliciting ? 'startsOn' : 'happenedOn',
      `不能早于${name}上一步的办理或公示截止日期（${earliest}）`,
    );

  const note = request.reason ?? null;
  let values: Parameters<typeof takeStep<typeof groupStandard>>[4] = { note };
  if (isSoliciting) {
    const period = await savePeriod(context, project, 'comment', request);
    values = { ...period, note: [note, period.note].filter(Boolean).join('；') };
  }
  if (verb === 'publish') {
    const standardNumber = request.standardNumber ?? project.standardNumber;
    if (!standardNumber) throw invalidField('standardNumber', `${name}还没有标准编号，不能发布`);
    values = { note, standardNumber, effectiveOn: request.effectiveOn, publishedOn: happenedOn };
  }
  const moved = await takeStep(context, groupStandard, verb, project, values);
  await standardTables(context)
    .insertInto('standardStep')
    .values({ standardId: project.id, version: moved.version, verb, happenedOn, note })
    .execute();
  return moved;
}

export async function progressOf(context: Context, id: string): Promise<StandardProgress> {
  await getRecord(context, groupStandard, id);
  const files = await filesOf(context, groupStandard, id);
  return {
    stages: (await stepsOf(context, id)).map((step) => {
      const { label, to } = groupStandard.steps[step.verb];
      return { ...step, label, stage: to };
    }),
    publicities: (await publicitiesOf(context, id)).map((period) => ({
      ...period,
      label: PUBLICITY_TYPES[period.type],
      files: files.filter((file) => splitIds(period.fileIds).includes(file.id)),
    })),
  };
}
