import type { ListQuery, Sort } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import type { RecordType } from '../../contract';
import { conditionsOf } from './conditions';
import type { Narrowing } from './keywords';
import { splitRelated } from './related-filters';
import { inScope } from './scope';
import { sortColumn } from './search-keys';
import { readableRows } from './stored-records';
import type { Query } from './stored-records';

/** With `bin`, the deleted records that the actor could restore. */
export type Search = ListQuery & { bin?: boolean };

export function rowsFound(context: Context, type: RecordType, search: Search, narrowing?: Narrowing): Query {
  const [related, filters] = splitRelated(context, type, search.filters);
  const rows = readableRows(context, type).where((row) =>
    row.and([...conditionsOf(context.catalog, type, { ...search, filters }, narrowing), ...related]),
  );
  return search.bin
    ? rows.where('deletedAt', 'is not', null).where(inScope(context.actor, type, 'delete'))
    : rows.where('deletedAt', 'is', null);
}

export function inOrder(type: RecordType, rows: Query, sort: readonly Sort[] = []): Query {
  const sorted = sort.reduce((query, { field, order }) => {
    // Placing nulls would keep an index from serving a column that has none.
    const mayBeBlank = field in type.fields && !type.fields[field]?.required;
    return query.orderBy(sortColumn(type, field), (by) =>
      mayBeBlank ? by[order]().nullsLast() : by[order](),
    );
  }, rows);
  // Ids are ordered by time: alone they put the newest first, and after a sort they keep pages stable.
  return sorted.orderBy('id', sort[0]?.order ?? 'desc');
}
