import { DEFAULT_PAGE_SIZE } from '@qmc/contract';
import type { Page } from '@qmc/contract';
import { Refusal, timestamp } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import type { RecordOf, RecordType } from '../../contract';
import type { Row } from '../storage/columns';
import { loadVeto } from '../storage/guards';
import { inOrder, rowsFound } from '../storage/list-query';
import type { Search } from '../storage/list-query';
import { searchRows } from '../storage/shortcuts';
import { fetchStored, findStored, storedById } from '../storage/stored-records';
import type { Stored } from '../storage/stored-records';
import { refusalOfMerged } from './merged';
import { present } from './present';
import type { Presented } from './present';

/** Also takes from each record's `allowed` what its guard would refuse outright. */
async function presentGuarded<T extends RecordType>(
  context: Context,
  type: T,
  records: readonly Stored[],
): Promise<Presented<T>[]> {
  const veto = await loadVeto(context, type, true);
  if (!veto) return present(context, type, records);
  const narrowed = records.map((before) => {
    const moved = { ...before, deletedAt: before.deletedAt ? null : timestamp() };
    return {
      ...before,
      mayUpdate: before.mayUpdate && Number(!veto({ before, after: before })),
      mayDelete: before.mayDelete && Number(!veto({ before, after: moved })),
    };
  });
  const presented = await present(context, type, narrowed);
  for (const [at, { allowed }] of presented.entries()) {
    const before = records[at] as Stored;
    if (before.mayUpdate && !allowed.update && !veto({ before, after: before, action: 'attach' }))
      allowed.attach = true;
  }
  return presented;
}

/** A record that the actor has just written. They get it back even if their scope hides it from now on. */
export async function presentById<T extends RecordType>(
  context: Context,
  type: T,
  id: string,
): Promise<Presented<T>> {
  return (await presentGuarded(context, type, [await storedById(context, type, id)]))[0] as Presented<T>;
}

/** Finds a readable record, in the recycle bin or not, by the values of some of its columns. */
export async function findRecord<T extends RecordType>(
  context: Context,
  type: T,
  values: Row,
): Promise<Presented<T> | undefined> {
  const stored = await findStored(context, type, values);
  return stored && (await presentGuarded(context, type, [stored]))[0];
}

export async function getRecord<T extends RecordType>(
  context: Context,
  type: T,
  id: string,
): Promise<Presented<T>> {
  const stored = await findStored(context, type, { id });
  if (stored && !stored.deletedAt) return (await presentGuarded(context, type, [stored]))[0] as Presented<T>;
  const merged = stored && (await refusalOfMerged(context, type, stored, 404));
  throw merged ?? new Refusal(404, `该${type.label}不存在或已被删除`);
}

/** Those of these records that the actor may read and that are not deleted, the oldest first. */
export async function getRecords<T extends RecordType>(
  context: Context,
  type: T,
  ids: readonly string[],
): Promise<RecordOf<T>[]> {
  if (ids.length === 0) return [];
  const rows = rowsFound(context, type, {}).where('id', 'in', ids).orderBy('id');
  return presentGuarded(context, type, await fetchStored(context, type, rows));
}

export async function countRecords(context: Context, type: RecordType, search: Search): Promise<number> {
  return (await searchRows(context, type, search)).count();
}

export async function listRecords<T extends RecordType>(
  context: Context,
  type: T,
  search: Search,
): Promise<Page<RecordOf<T>>> {
  const { page = 0, size = DEFAULT_PAGE_SIZE } = search;
  const latestDeleted = search.bin ? [{ field: 'deletedAt', order: 'desc' } as const] : [];
  const found = await searchRows(context, type, search);
  const rows = inOrder(type, found.rows, search.sort?.length ? search.sort : latestDeleted);
  const stored = await fetchStored(context, type, rows.limit(size).offset(page * size));
  // A page that is not full is the last, which spares a rare keyword a second pass over the table.
  const isLast = stored.length < size && (stored.length > 0 || page === 0);
  return {
    content: await presentGuarded(context, type, stored),
    totalElements: isLast ? page * size + stored.length : await found.count(),
  };
}
