import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder, SelectQueryBuilder } from 'kysely';
import type { RecordRight, RecordType } from '../../contract';
import { fromColumns, recordTables } from './columns';
import type { RecordTables, Row } from './columns';
import { asOfToday } from './lapse';
import { inScope } from './scope';

export type Query<Result = object> = SelectQueryBuilder<RecordTables, string, Result>;

/** A record with its true values. It stays inside the engine: callers get what `present` makes of it. */
export type Stored = Row & {
  id: string;
  version: number;
  deletedAt: string | null;
  updatedByName: string | null;
  /** 1 where the actor's scope reaches the record. */
  mayView: number;
  mayUpdate: number;
  mayDelete: number;
};

/** Every row, whatever the actor's scope. For the checks that must see what the actor may not. */
export function allRows({ db }: Context, type: RecordType): Query {
  return recordTables(db).selectFrom(type.name);
}

/** The rows that the actor may read, those in the recycle bin included. */
export function readableRows(context: Context, type: RecordType): Query {
  return allRows(context, type).where(inScope(context.actor, type, 'view'));
}

export async function fetchStored({ actor }: Context, type: RecordType, query: Query): Promise<Stored[]> {
  const may = (action: RecordRight): RawBuilder<number> =>
    sql`case when ${inScope(actor, type, action)} then 1 else 0 end`;
  const editor = sql.ref(`${type.name}.updatedBy`);
  const rows: Row[] = await query
    .select(['id', 'version', 'unitId', 'createdBy', 'createdAt', 'updatedAt', 'deletedAt'])
    .select(Object.keys(type.fields))
    .select([
      sql<string | null>`(select name from account as editor where editor.id = ${editor})`.as(
        'updatedByName',
      ),
      may('view').as('mayView'),
      may('update').as('mayUpdate'),
      may('delete').as('mayDelete'),
    ])
    .execute();
  return rows.map((row) => asOfToday(type, fromColumns(type, row)) as Stored);
}

/** Finds a readable record, in the recycle bin or not, by the values of some of its columns. */
export async function findStored(
  context: Context,
  type: RecordType,
  values: Row,
): Promise<Stored | undefined> {
  const query = readableRows(context, type).where((row) => row.and(values));
  return (await fetchStored(context, type, query.limit(1)))[0];
}

/** The records with one of these values in a column, whatever the actor's scope, and from the recycle bin too. */
export function storedWhere(
  context: Context,
  type: RecordType,
  column: string,
  values: readonly Row[string][],
): Promise<Stored[]> {
  return fetchStored(context, type, allRows(context, type).where(column, 'in', values));
}

/** A record that is known to exist, whatever the actor's scope. */
export async function storedById(context: Context, type: RecordType, id: string): Promise<Stored> {
  return (await storedWhere(context, type, 'id', [id]))[0] as Stored;
}
