import { DEFAULT_PAGE_SIZE, endOfDay, fieldOf, readField, startOfDay } from '@qmc/contract';
import type { Filter, ListQuery, Page, RecordOf, RecordType } from '@qmc/contract';
import { sql } from 'kysely';
import type { Expression, RawBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import type { Context } from '../context';
import { Refusal } from '../refusal';
import { recordTables } from './columns';
import type { RecordTables, Row } from './columns';
import { inScope } from './scope';
import { foldForSearch, sortColumn } from './search-keys';

type Query<Result = object> = SelectQueryBuilder<RecordTables, string, Result>;

/** A record as the kit reads it. The reply's schema drops `deletedAt`. */
export type StoredRecord<T extends RecordType> = RecordOf<T> & { deletedAt: string | null };

/** The rows that the actor may read, those in the recycle bin included. */
export function readableRows({ db, actor }: Context, type: RecordType): Query {
  return recordTables(db)
    .selectFrom(type.name)
    .where(inScope(actor, type, 'view'));
}

export async function fetchRecords<T extends RecordType>(
  { actor }: Context,
  type: T,
  query: Query,
): Promise<StoredRecord<T>[]> {
  const may = (action: 'update' | 'delete'): RawBuilder<number> =>
    sql`case when ${inScope(actor, type, action)} then 1 else 0 end`;
  const editor = sql.ref(`${type.name}.updatedBy`);
  const rows: Row[] = await query
    .select([
      'id',
      'version',
      'unitId',
      'createdBy',
      'createdAt',
      'updatedAt',
      'deletedAt',
      ...Object.keys(type.fields),
    ])
    .select([
      sql<string | null>`(select name from account as editor where editor.id = ${editor})`.as(
        'updatedByName',
      ),
      may('update').as('mayUpdate'),
      may('delete').as('mayDelete'),
    ])
    .execute();
  return rows.map(({ mayUpdate, mayDelete, ...row }) => ({
    ...row,
    allowed: { update: mayUpdate === 1, delete: mayDelete === 1 },
  })) as StoredRecord<T>[];
}

/** Finds a readable record, in the recycle bin or not, by the values of some of its columns. */
export async function findRecord<T extends RecordType>(
  context: Context,
  type: T,
  values: Row,
): Promise<StoredRecord<T> | undefined> {
  const query = readableRows(context, type).where((row) => row.and(values));
  return (await fetchRecords(context, type, query.limit(1)))[0];
}

export async function getRecord<T extends RecordType>(
  context: Context,
  type: T,
  id: string,
): Promise<StoredRecord<T>> {
  const record = await findRecord(context, type, { id });
  if (!record || record.deletedAt) throw new Refusal(404, `该${type.label}不存在或已被删除`);
  return record;
}

function contains(column: Expression<unknown>, text: string): Expression<SqlBool> {
  return sql`${column} like ${`%${text.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}

function matches(type: RecordType, name: string, filter: Filter): Expression<SqlBool>[] {
  const column = sql.ref(name);
  if (Array.isArray(filter)) return filter.length > 0 ? [sql`${column} in (${sql.join(filter)})`] : [];
  if (typeof filter === 'object') {
    if ('blank' in filter) return [sql`${column} is null`];
    const isInstant = name === 'createdAt';
    const from = isInstant && filter.from ? startOfDay(filter.from) : filter.from;
    const to = isInstant && filter.to ? endOfDay(filter.to) : filter.to;
    return [
      ...(from ? [sql<SqlBool>`${column} >= ${from}`] : []),
      ...(to ? [sql<SqlBool>`${column} <= ${to}`] : []),
    ];
  }
  const field = fieldOf(type, name);
  const text = filter.trim();
  if (text === '') return [];
  if (field.type === 'text' || field.type === 'name') {
    // SQLite's lower() folds ASCII only, so other letters are also tried as typed.
    return [sql`(${contains(sql`lower(${column})`, text.toLowerCase())} or ${contains(column, text)})`];
  }
  return [sql`${column} = ${readField(field, text).value ?? text}`];
}

function rowsFound(context: Context, type: RecordType, { keyword = '', filters = {} }: ListQuery): Query {
  const words = foldForSearch(keyword).split(/\s+/).filter(Boolean);
  const conditions = [
    ...words.map((word) => contains(sql.ref('searchText'), word)),
    ...Object.entries(filters).flatMap(([name, filter]) => (filter ? matches(type, name, filter) : [])),
  ];
  return readableRows(context, type)
    .where('deletedAt', 'is', null)
    .where((row) => row.and(conditions));
}

export async function countRecords(context: Context, type: RecordType, query: ListQuery): Promise<number> {
  const counted = rowsFound(context, type, query).select(sql<number>`count(*)`.as('total'));
  return (await counted.executeTakeFirstOrThrow()).total;
}

export async function listRecords<T extends RecordType>(
  context: Context,
  type: T,
  query: ListQuery,
): Promise<Page<RecordOf<T>>> {
  const { page = 0, size = DEFAULT_PAGE_SIZE, sort = [] } = query;
  // Ids are ordered by time: alone they put the newest first, and after a sort they keep pages stable.
  const ordered = sort
    .reduce(
      (rows, { field, order }) => rows.orderBy(sortColumn(type, field), (by) => by[order]().nullsLast()),
      rowsFound(context, type, query),
    )
    .orderBy('id', sort[0]?.order ?? 'desc');
  const [content, totalElements] = await Promise.all([
    fetchRecords(context, type, ordered.limit(size).offset(page * size)),
    countRecords(context, type, query),
  ]);
  return { content, totalElements };
}
