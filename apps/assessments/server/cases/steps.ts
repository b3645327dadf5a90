import { daysBetween, today } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import type { Verb } from '@qmc/records/contract';
import { invalidField, newId } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { assessment, ownerOf } from '../../contract';
import type { Assessment } from '../../contract';
import { tablesOf } from '../tables';

interface Ending {
  action: Verb<typeof assessment>;
  happenedOn?: string | null;
  note?: string | null;
}

/** Keeps the stage that a case is leaving, and returns what it then starts the next one with. */
export async function endStage(
  context: WriteContext,
  record: Assessment,
  { action, happenedOn, note = null }: Ending,
): Promise<{ stageFrom: string }> {
  const { id: assessmentId, status, dueOn } = record;
  const [startedOn, endedOn] = [record.stageFrom ?? record.appliedOn, happenedOn ?? today()];
  if (endedOn < startedOn)
    throw invalidField(
      'happenedOn',
      `办理日期不能早于${nameOf(assessment, record)}进入本阶段的 ${startedOn}`,
    );
  const step = {
    assessmentId,
    status,
    owner: ownerOf(record) ?? '',
    startedOn,
    dueOn,
    endedOn,
    days: daysBetween(startedOn, endedOn),
    action,
    note,
  };
  await tablesOf(context)
    .insertInto('assessmentStep')
    .values({ ...step, id: newId(), accountId: context.actor.id })
    .execute();
  return { stageFrom: endedOn };
}
