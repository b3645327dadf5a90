import { foldForSearch, route } from '@qmc/server-kit';
import type { Context, Route } from '@qmc/server-kit';
import { permissionOf } from '../../contract';
import type { OtherList, OtherListsApi, RecordType } from '../../contract';
import { groupBy } from '../imports/group-by';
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

/** Matches by the list's own unique key. Where that holds the parent, two 综合部 under two parents are two records. */
function withOwnIds(type: RecordType, own: readonly Named[], rows: readonly Named[]): OtherList['rows'] {
  const isByParent = type.unique?.some((key) => key.includes('parentId'));
  const rootId = own.find(({ parentId }) => parentId === null)?.id;
  const ownIds = new Map<string | null, string | undefined>([[null, rootId]]);
  const byName = groupBy(own, ({ name }) => [foldForSearch(name)]);
  return rows.map((row) => {
    const isInPlace = ({ id, parentId }: Named): boolean =>
      !isByParent || parentId === ownIds.get(row.parentId) || (id === rootId && row.parentId === null);
    const ownId = byName.get(foldForSearch(row.name))?.find(isInPlace)?.id;
    ownIds.set(row.id, ownId);
    return { ...row, ownId: ownId ?? null };
  });
}

export function otherListsRoute({ type, selectOtherLists }: OtherListsApi & { type: RecordType }): Route {
  return route(selectOtherLists, async ({ within }, call) => {
    const own = await namesIn(call, type, within);
    const lists: OtherList[] = [];
    for (const other of recordTypes(call.catalog)) {
      const { name: resource, label, purpose } = other;
      if (!purpose || resource === type.name || !call.actor.grants.has(permissionOf(other, 'view'))) continue;
      lists.push({ resource, label, purpose, rows: withOwnIds(type, own, await namesIn(call, other)) });
    }
    return lists;
  });
}
