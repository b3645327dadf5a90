import { DAY, timestamp, trustedTime } from '@qmc/server-kit';
import type { RecordColumns, WriteContext } from '@qmc/server-kit';
import { nameOf } from '../../contract';
import type { RecordOf, RecordType, Values } from '../../contract';
import { presentOne } from '../reading/present';
import { presentById } from '../reading/read-records';
import { newRecordColumns, recordTables, toColumns } from '../storage/columns';
import type { Row } from '../storage/columns';
import { loadDerive } from '../storage/derive';
import { lockGuard, passGuard } from '../storage/guards';
import { lockAmongRecords } from '../storage/locks';
import { searchKeys } from '../storage/search-keys';
import { storedById } from '../storage/stored-records';
import { changedFields, checkChanges, logWrite, stale } from './change';

// As long as a draft, which carries its key, may wait.
const REQUEST_KEY_KEPT_MS = 7 * DAY;

/** Notes that `key` adds the record `id`, unless it has added one before: then returns that one's id. */
async function earlierAddition(context: WriteContext, key: string, id: string): Promise<string | undefined> {
  const { db } = context;
  await lockAmongRecords(context, `request:${key}`);
  const earlier = await db
    .selectFrom('addRequest')
    .select('recordId')
    .where('key', '=', key)
    .executeTakeFirst();
  if (!earlier) {
    const row = { key, recordId: id, expiresAt: timestamp(REQUEST_KEY_KEPT_MS) };
    await db.insertInto('addRequest').values(row).execute();
  }
  return earlier?.recordId;
}

export async function forgetRequestKeys(context: WriteContext): Promise<void> {
  await context.db
    .deleteFrom('addRequest')
    .where('expiresAt', '<', await trustedTime(context))
    .execute();
}

export function initialValues(type: RecordType): Row {
  const values: Row = {};
  for (const name in type.fields) {
    const field = type.fields[name];
    if (field?.type === 'status') values[name] = field.initial;
  }
  return values;
}

/** The record gets a new id and belongs to the actor's unit, unless `own` says otherwise. */
export async function addRecord<T extends RecordType>(
  context: WriteContext,
  type: T,
  values: Partial<Values<T>> & { requestKey?: string },
  own?: Partial<Pick<RecordColumns, 'id' | 'unitId'>>,
): Promise<RecordOf<T>> {
  await lockGuard(context, type);
  const columns = { ...newRecordColumns(context.actor), ...own };
  const key = values.requestKey && `${String(context.actor.id)} ${type.name} ${values.requestKey}`;
  const earlierId = key && (await earlierAddition(context, key, columns.id));
  if (earlierId) {
    const earlier = await storedById(context, type, earlierId);
    if (!earlier.deletedAt && Object.keys(changedFields(type, earlier, values)).length === 0)
      return presentOne(context, type, earlier);
    throw await stale(
      context,
      type,
      earlier,
      `上一次保存已经新增了${nameOf(type, earlier)}，之后的改动还没有保存`,
    );
  }

  const derive = await loadDerive(context, type);
  const changed = derive(undefined, { ...initialValues(type), ...changedFields(type, {}, values) });
  await checkChanges(context, type, { id: columns.id }, changed);
  await passGuard(context, type, { before: undefined, after: { ...columns, ...changed } });
  await recordTables(context.db)
    .insertInto(type.name)
    .values({ ...columns, ...toColumns(type, changed), ...searchKeys(type, changed) })
    .execute();
  await logWrite(context, type, { id: columns.id, version: 0 }, { action: 'add', changed });
  return presentById(context, type, columns.id);
}
