import { foldForSearch, route } from '@qmc/server-kit';
import type { Context, Route } from '@qmc/server-kit';
import { permissionOf } from '../../contract';
import type { OtherList, OtherListsApi, RecordType } from '../../contract';
import type { Row } from '../storage/columns';
import { rowsFound } from '../storage/list-query';
import { recordTypes } from '../storage/record-types';

const MAX_ROWS = 1000;

type Named = Omit<OtherList['rows'][number], 'ownId'>;

/** The oldest first, and each followed by those below it. */
async function namesIn(context: Context, type: RecordType, filters = {}): Promise<Named[]> {
  const columns = ['id', type.title, ...('parentId' in type.fields ? ['parentId'] : [])];
  const query = rowsFound(context, type, { filters }).select(columns).orderBy('createdAt').orderBy('id');
  const rows: Row[] = await query.limit(MAX_ROWS).execute();
  const ids = new Set(rows.map(({ id }) => id));
  const all = rows.map(({ id, parentId = null, [type.title]: name }) => ({
    id: String(id),
    name: String(name),
    parentId: ids.has(parentId) ? String(parentId) : null,
  }));
  const below = (parentId: string | null): Named[] =>
    all.filter((row) => row.parentId === parentId).flatMap((row) => [row, ...below(row.id)]);
  return below(null);
}

export function otherListsRoute({ type, selectOtherLists }: OtherListsApi & { type: RecordType }): Route {
  return route(selectOtherLists, async ({ within }, call) => {
    const own = new Map((await namesIn(call, type, within)).map(({ id, name }) => [foldForSearch(name), id]));
    const lists: OtherList[] = [];
    for (const other of recordTypes(call.catalog)) {
      const { name: resource, label, purpose } = other;
      if (!purpose || resource === type.name || !call.actor.grants.has(permissionOf(other, 'view'))) continue;
      const named = await namesIn(call, other);
      const rows = named.map((row) => ({ ...row, ownId: own.get(foldForSearch(row.name)) ?? null }));
      lists.push({ resource, label, purpose, rows });
    }
    return lists;
  });
}
