import { splitIds, today } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import { applyAction, filesOf, getRecord } from '@qmc/records/server';
import type { ActionValues } from '@qmc/records/server';
import { invalidField } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { groupStandard, PUBLICITY_TYPES } from '../../contract';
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

export async function advance(
  context: WriteContext,
  verb: StageVerb,
  project: GroupStandard,
  request: StageRequest,
): Promise<GroupStandard> {
  const name = nameOf(groupStandard, project);
  const since = (await stepsOf(context, project.id)).at(-1)?.happenedOn ?? '';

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
  let values: ActionValues<typeof groupStandard> = { note };
  if (isSoliciting) {
    const period = await savePeriod(context, project, 'comment', request);
    values = { ...period, note: [note, period.note].filter(Boolean).join('；') };
  }
  if (verb === 'publish') {
    const standardNumber = request.standardNumber ?? project.standardNumber;
    if (!standardNumber) throw invalidField('standardNumber', `${name}还没有标准编号，不能发布`);
    values = { note, standardNumber, effectiveOn: request.effectiveOn, publishedOn: happenedOn };
  }
  const moved = await applyAction(context, groupStandard, verb, project, values);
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
      const { label, to } = groupStandard.actions[step.verb];
      return { ...step, label, stage: to };
    }),
    publicities: (await publicitiesOf(context, id)).map((period) => ({
      ...period,
      label: PUBLICITY_TYPES[period.type],
      files: files.filter((file) => splitIds(period.fileIds).includes(file.id)),
    })),
  };
}
