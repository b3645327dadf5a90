import { canTake, nameOf, textOf } from '@qmc/contract';
import type { RecordOf, RecordType, Step, Update, Values, VersionedId } from '@qmc/contract';
import { withAllRights } from '../access/actor';
import type { WriteContext } from '../context';
import { Refusal } from '../refusal';
import { lockGuard } from './guards';
import { refuseUnreached } from './reach';
import { getRecord } from './read-records';
import { changeRecord } from './update-records';

type Verb<T extends RecordType> = keyof T['steps'] & string;

function stepOf(type: RecordType, verb: string): Step {
  return type.steps?.[verb] as Step;
}

function refuseIllegal(type: RecordType, verb: string, record: object): void {
  const step = stepOf(type, verb);
  if (!canTake(step, record as { status: string }))
    throw new Refusal(
      409,
      `${nameOf(type, record)}现为“${String(textOf(record, 'status'))}”，不能${step.label}`,
    );
}

/**
 * The records of a step: each readable, within the reach of `permission` if one is given, in a `status` that allows
 * the step, and unchanged since the caller read it.
 */
export async function recordsFor<T extends RecordType>(
  context: WriteContext,
  type: T,
  verb: Verb<T>,
  targets: readonly VersionedId[],
  permission?: string,
): Promise<RecordOf<T>[]> {
  await lockGuard(context, type);
  const versions = new Map(targets.map(({ id, version }) => [id, version]));
  const records: RecordOf<T>[] = [];
  for (const id of versions.keys()) records.push(await getRecord(context, type, id));
  if (permission) for (const record of records) await refuseUnreached(context, type, permission, record);
  for (const record of records) {
    refuseIllegal(type, verb, record);
    if (record.version !== versions.get(record.id))
      throw new Refusal(
        409,
        `${nameOf(type, record)}刚被${record.updatedByName ?? '系统'}修改，请重新查看后再${stepOf(type, verb).label}`,
      );
  }
  return records;
}

/** Writes a step that the caller has authorised. */
export function takeStep<T extends RecordType>(
  context: WriteContext,
  type: T,
  verb: Verb<T>,
  record: RecordOf<T>,
  { note = null, ...values }: Partial<Values<T>> & { note?: string | null } = {},
): Promise<RecordOf<T>> {
  refuseIllegal(type, verb, record);
  const update = { status: stepOf(type, verb).to, ...values, id: record.id, version: record.version };
  return changeRecord(withAllRights(context), type, update as unknown as Update<T>, note, { action: verb });
}
