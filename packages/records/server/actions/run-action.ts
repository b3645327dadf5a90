import { announce, Refusal, withAllRights } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import {
  actionOf,
  inputsOf,
  nameOf,
  permissionToTake,
  startsFrom,
  statesAfter,
  textOf,
} from '../../contract';
import type { ActionInput, ActionTargets, RecordOf, RecordType, Verb, VersionedId } from '../../contract';
import { presentOne } from '../reading/present';
import { getRecord, getRecords, presentById } from '../reading/read-records';
import { lockGuard } from '../storage/guards';
import { lockRecord } from '../storage/locks';
import { outOfScope } from '../storage/scope';
import { storedById } from '../storage/stored-records';
import { changedFields, checkChanges, saveWrite } from '../writing/change';
import { loadReach, ruleChecker } from './action-checks';
import { ruleFor } from './action-rules';
import type { ActionRun, ActionValues } from './action-rules';

function assertStartable(
  type: RecordType,
  verb: string,
  record: RecordOf<RecordType>,
  seenVersion?: number,
): void {
  const { label } = actionOf(type, verb);
  const name = nameOf(type, record);
  const states = Object.entries(type.fields)
    .flatMap(([field, each]) => (each.type === 'status' ? textOf(record, field) : []))
    .join('、');
  if (!startsFrom(type, verb, record)) throw new Refusal(409, `${name}现为“${states}”，不能${label}`);
  if (seenVersion === undefined || record.version === seenVersion) return;
  const other = record.updatedByName ?? '系统';
  throw new Refusal(409, `${name}刚被${other}修改，${states && `现为“${states}”，`}请重新查看后再${label}`);
}

/**
 * Writes an action and its history, if the record's state and version allow it. It asks for no permission, so it is for
 * an action that follows from another one, or that the server takes by itself.
 */
export async function applyAction<T extends RecordType>(
  context: WriteContext,
  type: T,
  verb: Verb<T>,
  { id, version }: VersionedId,
  { note, ...values }: ActionValues<T> = {},
): Promise<RecordOf<T>> {
  await lockGuard(context, type);
  await lockRecord(context, type.name, id);
  const before = await storedById(context, type, id);
  assertStartable(type, verb, await presentOne<RecordType>(context, type, before), version);
  const given = changedFields(type, before, values);
  if (Object.keys(given).length > 0) await checkChanges(withAllRights(context), type, before, given);
  const changed = changedFields(type, before, { ...statesAfter(type, actionOf(type, verb)), ...values });
  await saveWrite(context, type, before, { action: verb, changed, note });
  await announce(context, type.name);
  return presentById(context, type, id);
}

/** Locks the records, and checks each one's permission, scope, state, version and rule. */
async function claimRecords(
  context: WriteContext,
  type: RecordType,
  verb: string,
  { records: seen, ids, id = '', version }: ActionTargets,
): Promise<RecordOf<RecordType>[]> {
  const action = actionOf(type, verb);
  const targets: { id: string; version?: number }[] = seen ??
    ids?.map((each) => ({ id: each })) ?? [{ id, version }];
  const versions = new Map(targets.map((each) => [each.id, each.version]));
  await lockGuard(context, type);
  // Sorted, so that two overlapping batches take their locks in one order.
  for (const each of [...versions.keys()].sort()) await lockRecord(context, type.name, each);

  const found = await getRecords(context, type, [...versions.keys()]);
  const records = [];
  // `getRecord` says why one is missing.
  for (const each of versions.keys())
    records.push(found.find((record) => record.id === each) ?? (await getRecord(context, type, each)));

  const reaches = await loadReach(context, type, records);
  const unreached = records.find((record) => !reaches(action, record));
  if (unreached)
    throw outOfScope(context, type, action.scopes?.[0] ?? permissionToTake(type, action), unreached);
  for (const record of records) assertStartable(type, verb, record, versions.get(record.id));
  const refusalOf = ruleChecker(context, type, records);
  for (const record of records) {
    const refusal = await refusalOf(verb, record, records);
    if (refusal) throw refusal;
  }
  return records;
}

/** The one way in which a user changes a record's state: all these records, or none. Returns what each `run` did. */
export async function runAction<T extends RecordType, V extends Verb<T>>(
  context: WriteContext,
  type: T,
  verb: V,
  request: ActionTargets & ActionInput<T, V>,
): Promise<unknown[]> {
  const together = await claimRecords(context, type, verb, request);
  const rule = ruleFor(context, type, verb);
  const given = Object.entries(request).filter(([name]) => name in inputsOf(actionOf(type, verb)));
  const input: { reason?: string | null } = Object.fromEntries(given);
  const results = [];
  for (const { id } of together) {
    // Read again, since the turn of one record may have changed another.
    const record = await presentOne<RecordType>(context, type, await storedById(context, type, id));
    const save: ActionRun<RecordType, string>['save'] = (values) =>
      applyAction<RecordType>(context, type, verb, record, { note: input.reason, ...values });
    results.push(await (rule.run?.(context, { record, input, together, save }) ?? save()));
  }
  return results;
}
