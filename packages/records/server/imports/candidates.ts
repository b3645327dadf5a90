import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { SqlBool } from 'kysely';
import type { RecordType } from '../../contract';
import { toColumns } from '../storage/columns';
import { allRows, fetchStored } from '../storage/stored-records';
import type { Query, Stored } from '../storage/stored-records';
import type { EarlierRows } from './earlier-rows';
import { groupBy } from './group-by';
import { isUniqueKey, keysOf, storedSpellings } from './identity';
import type { Keys } from './identity';
import type { ReadRow } from './read-rows';

/** A stored record that some row of a batch may be about. */
export interface Candidate {
  record: Stored;
  keys: Keys;
  /** It is in the recycle bin only because its import was undone. */
  undone: boolean;
  /** Why it is in the recycle bin, if the history says. */
  note: string | null;
}

export interface Candidates {
  byId: Map<string, Candidate>;
  /** Those that have this key for one of the type's `match` sets. */
  holding(index: number, key: string | null): Candidate[];
}

/** The queries that find the records which share key `index` with these rows, and no earlier key. */
function queriesFor(context: Context, type: RecordType, index: number, rows: readonly ReadRow[]): Query[] {
  const match = type.match ?? [];
  const groups = new Map<string, { earlier: (readonly string[])[]; rows: ReadRow[] }>();
  const has = ({ values }: ReadRow, fields: readonly string[] = []): boolean =>
    fields.every((name) => values[name] !== undefined);
  const unique = isUniqueKey(type, index);
  for (const row of rows.filter((each) => has(each, match[index]))) {
    const earlier = unique ? [] : match.slice(0, index).filter((fields) => has(row, fields));
    const group = groups.get(earlier.join(';')) ?? { earlier, rows: [] };
    group.rows.push(row);
    groups.set(earlier.join(';'), group);
  }
  // Written so that no index serves it: SQLite would walk all blanks of that one instead of the names.
  const lacks = (fields: readonly string[]): ReturnType<typeof sql<SqlBool>> =>
    sql`(${sql.join(
      fields.map((name) => sql`cast(${sql.ref(name)} as text) is null`),
      sql` or `,
    )})`;
  return [...groups.values()].map((group) =>
    (match[index] ?? []).reduce(
      (query, name) =>
        query.where(name, 'in', [
          ...new Set(
            group.rows.flatMap(({ values }) => storedSpellings(toColumns(type, values)[name] ?? '')),
          ),
        ]),
      allRows(context, type).where((row) => row.and(group.earlier.map(lacks))),
    ),
  );
}

export async function explainDeletions(
  { db }: Context,
  type: RecordType,
  all: Map<string, Candidate>,
): Promise<void> {
  const binned = [...all.values()].filter(({ record }) => record.deletedAt).map(({ record }) => record.id);
  if (binned.length === 0) return;
  const steps = await db
    .selectFrom('recordHistory')
    .select(['recordId', 'action', 'note'])
    .where('resource', '=', type.name)
    .where('recordId', 'in', binned)
    .where('action', 'in', ['delete', 'merge', 'import-remove'])
    .orderBy('version')
    .execute();
  for (const { recordId, action, note } of steps)
    Object.assign(all.get(recordId) ?? {}, { undone: action === 'import-remove', note });
}

/** Looks beyond the actor's scope and into the recycle bin, since unique keys reach there too. */
export async function findCandidates(
  context: Context,
  type: RecordType,
  rows: readonly ReadRow[],
  earlier: EarlierRows,
): Promise<Candidates> {
  const byId = new Map<string, Candidate>();
  const fetch = async (query: Query): Promise<void> => {
    for (const record of await fetchStored(context, type, query))
      byId.set(record.id, {
        record,
        keys: earlier.keysOf(record.id) ?? keysOf(type, record),
        undone: false,
        note: null,
      });
  };
  const ids = rows.flatMap(({ id }) => id ?? []);
  if (ids.length > 0) await fetch(allRows(context, type).where('id', 'in', ids));
  const unsettled = rows.filter(({ id = '' }) => !byId.get(id)?.record.mayView);
  const match = type.match ?? [];
  for (const index of match.keys()) {
    for (const query of queriesFor(context, type, index, isUniqueKey(type, index) ? rows : unsettled))
      await fetch(query);
  }
  await explainDeletions(context, type, byId);
  const byKey = match.map((_fields, index) =>
    groupBy(byId.values(), ({ keys }) => keys.slice(index, index + 1).filter((key) => key !== null)),
  );
  const holding = (index: number, key: string | null): Candidate[] =>
    (byKey[index]?.get(key ?? '') ?? []).filter(({ keys }) => keys[index] === key);
  return { byId, holding };
}
