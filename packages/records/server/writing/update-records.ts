import { invalidField, Refusal } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { fieldOf, nameOf } from '../../contract';
import type { RecordOf, RecordType, Update, Values, VersionedId } from '../../contract';
import type { RecordWrite } from '../reading/history';
import { getRecord } from '../reading/read-records';
import type { Row } from '../storage/columns';
import { changedFields, checkChanges, claimCurrent, saveWrite } from './change';

/** The first of these changes that only an action, or a feature's own route, may make. */
export function fixedAmong(type: RecordType, before: Row, changed: Row): string | undefined {
  return Object.keys(changed).find((name) => {
    const field = fieldOf(type, name);
    return field.type === 'status' || (field.fixed && before[name] !== null);
  });
}

/** Returns whether anything changed. */
async function applyUpdate(
  context: WriteContext,
  type: RecordType,
  target: VersionedId,
  given: Partial<Row>,
): Promise<boolean> {
  const before = await claimCurrent(context, type, target);
  const changed = changedFields(type, before, given);
  if (Object.keys(changed).length === 0) return false;
  const fixed = fixedAmong(type, before, changed);
  if (fixed) throw invalidField(fixed, `${fieldOf(type, fixed).label}保存后不能修改`);
  await checkChanges(context, type, before, changed);
  await saveWrite(context, type, before, { action: 'update', changed });
  return true;
}

/** Writes only the fields given, so a client that knows fewer fields cannot erase the others. */
export async function updateRecord<T extends RecordType>(
  context: WriteContext,
  type: T,
  update: Update<T>,
): Promise<RecordOf<T>> {
  await applyUpdate(context, type, update, update);
  return getRecord(context, type, update.id);
}

/** Counts the records that did not have these values already. */
export async function updateRecords<T extends RecordType>(
  context: WriteContext,
  type: T,
  { records, values }: { records: readonly VersionedId[]; values: Partial<Values<T>> },
): Promise<{ count: number }> {
  let count = 0;
  // Sorted, so that two overlapping batches take their locks in one order.
  for (const target of records.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    try {
      if (await applyUpdate(context, type, target, values)) count += 1;
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 422) throw error;
      const record = await getRecord(context, type, target.id);
      throw new Refusal(422, `${nameOf(type, record)}：${error.message}`, error.details ?? {});
    }
  }
  return { count };
}

/** For a feature's own route: changes any field, a fixed one too, and says why in the history. */
export async function changeRecord<T extends RecordType>(
  context: WriteContext,
  type: T,
  update: Update<T>,
  note: string | null,
  more?: Pick<RecordWrite, 'action' | 'changes'>,
): Promise<RecordOf<T>> {
  const before = await claimCurrent(context, type, update);
  const changed = changedFields(type, before, update);
  await checkChanges(context, type, before, changed);
  await saveWrite(context, type, before, { action: 'update', changed, note, ...more });
  return getRecord(context, type, update.id);
}
