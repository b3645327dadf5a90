import { fieldOf, recordSchema, titleOf, valueOf } from '@qmc/contract';
import type { RecordOf, RecordType, Update, Values } from '@qmc/contract';
import { audit } from '../audit/audit-log';
import type { WriteContext } from '../context';
import { invalidField, Refusal } from '../refusal';
import { timestamp } from '../time';
import { newRecordColumns, recordTables } from './columns';
import type { Row } from './columns';
import { checkDictionaryValues } from './dictionary-fields';
import { findRecord, getRecord } from './read-records';
import type { StoredRecord } from './read-records';
import { searchKeys } from './search-keys';
import { checkUniqueKeys } from './unique-keys';

const VERBS = { add: '新增', update: '修改', delete: '删除', restore: '恢复' };

function changedFields(type: RecordType, before: object, given: Partial<Row>): Row {
  const changed = Object.keys(type.fields).filter(
    (name) => given[name] !== undefined && given[name] !== valueOf(before, name),
  );
  return Object.fromEntries(changed.map((name) => [name, valueOf(given, name)]));
}

async function logChange(
  context: WriteContext,
  type: RecordType,
  action: keyof typeof VERBS,
  before: { id: string; version: number },
  changed: Row,
): Promise<void> {
  const entry = { action, resource: type.name, recordId: before.id };
  const summary = `${VERBS[action]}${type.label}“${titleOf(type, { ...before, ...changed })}”`;
  const changes = Object.entries(changed).map(([name, after]) => [name, [valueOf(before, name), after]]);
  await context.db
    .insertInto('recordHistory')
    .values({
      ...entry,
      version: before.version + 1,
      at: timestamp(),
      actorId: context.actor.id,
      changes: JSON.stringify(Object.fromEntries(changes)),
      auditId: await audit(context, { ...entry, summary }),
    })
    .execute();
}

/** Reads a record that is about to change, and makes other writers of it wait. */
async function claim<T extends RecordType>(
  context: WriteContext,
  type: T,
  id: string,
  action: 'update' | 'delete',
): Promise<StoredRecord<T>> {
  await context.lock(`record:${type.name}:${id}`);
  const record = await findRecord(context, type, { id });
  if (!record) throw new Refusal(404, `该${type.label}不存在`);
  if (!record.allowed[action]) {
    throw new Refusal(403, `${type.label}“${titleOf(type, record)}”不在您可${VERBS[action]}的数据范围内`);
  }
  return record;
}

async function saveNextVersion(
  { db, actor }: WriteContext,
  type: RecordType,
  { id, version }: { id: string; version: number },
  columns: Row,
): Promise<void> {
  await recordTables(db)
    .updateTable(type.name)
    .set({ ...columns, version: version + 1, updatedBy: actor.id, updatedAt: timestamp() })
    .where('id', '=', id)
    .execute();
}

export async function addRecord<T extends RecordType>(
  context: WriteContext,
  type: T,
  values: Partial<Values<T>>,
): Promise<RecordOf<T>> {
  const columns = newRecordColumns(context.actor);
  const given = changedFields(type, {}, values);
  await checkDictionaryValues(context, type, given);
  await checkUniqueKeys(context, type, columns.id, given);
  await recordTables(context.db)
    .insertInto(type.name)
    .values({ ...columns, ...given, ...searchKeys(type, given) })
    .execute();
  await logChange(context, type, 'add', { id: columns.id, version: 0 }, given);
  // The creator sees what was saved even if their scope would hide it from now on.
  return getRecord(context, { ...type, readable: 'association-wide' }, columns.id);
}

/** Writes only the fields given, so a client that knows fewer fields cannot erase the others. */
export async function updateRecord<T extends RecordType>(
  context: WriteContext,
  type: T,
  update: Update<T>,
): Promise<RecordOf<T>> {
  const before = await claim(context, type, update.id, 'update');
  if (before.deletedAt) {
    const restorable = before.allowed.delete ? ({ reason: 'in-recycle-bin', id: before.id } as const) : {};
    throw new Refusal(409, `该${type.label}已被${before.updatedByName ?? '他人'}删除`, restorable);
  }
  if (before.version !== update.version) {
    const message = `该${type.label}已被${before.updatedByName ?? '他人'}修改，本次保存未生效`;
    throw new Refusal(409, message, { reason: 'stale', current: recordSchema(type).parse(before) });
  }

  const changed = changedFields(type, before, update);
  if (Object.keys(changed).length === 0) return before;
  const fixed = Object.keys(changed).find((name) => fieldOf(type, name).fixed);
  if (fixed) throw invalidField(fixed, `${fieldOf(type, fixed).label}保存后不能修改`);

  const after = { ...before, ...changed };
  await checkDictionaryValues(context, type, changed);
  await checkUniqueKeys(context, type, before.id, after);
  await saveNextVersion(context, type, before, { ...changed, ...searchKeys(type, after) });
  await logChange(context, type, 'update', before, changed);
  return getRecord(context, type, before.id);
}

async function moveRecords(
  context: WriteContext,
  type: RecordType,
  ids: readonly string[],
  action: 'delete' | 'restore',
): Promise<{ count: number }> {
  let count = 0;
  // Sorted, so that two overlapping batches take their locks in one order.
  for (const id of ids.toSorted()) {
    const record = await claim(context, type, id, 'delete');
    if ((record.deletedAt !== null) === (action === 'delete')) continue;
    await saveNextVersion(context, type, record, { deletedAt: action === 'delete' ? timestamp() : null });
    await logChange(context, type, action, record, {});
    count += 1;
  }
  return { count };
}

/** Moves records to the recycle bin. Those already there are not counted. */
export function deleteRecords(
  context: WriteContext,
  type: RecordType,
  ids: readonly string[],
): Promise<{ count: number }> {
  return moveRecords(context, type, ids, 'delete');
}

export function restoreRecords(
  context: WriteContext,
  type: RecordType,
  ids: readonly string[],
): Promise<{ count: number }> {
  return moveRecords(context, type, ids, 'restore');
}
