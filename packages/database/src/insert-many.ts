import { CompiledQuery, sql } from 'kysely';
import type { Db } from './database';

// Both engines bind at most 32,766 values.
const MAX_VALUES = 30_000;

/**
 * Inserts rows that all have the same columns. The query builder would spend more on a node for each value
 * than the database does on storing it, so only the statement's start goes through it.
 */
export async function insertMany(
  db: Db,
  table: string,
  rows: readonly Readonly<Record<string, string | number | null>>[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  if (columns.length === 0) return;
  const names = sql.join(columns.map((name) => sql.ref(name)));
  const start = sql`insert into ${sql.table(table)} (${names}) values `.compile(db).sql;
  const numbered = sql`${0}`.compile(db).sql === '$1';
  const step = Math.floor(MAX_VALUES / columns.length);
  for (let from = 0; from < rows.length; from += step) {
    const values: unknown[] = [];
    const tuples = rows.slice(from, from + step).map((row) => {
      const marks = columns.map((name) => {
        values.push(row[name] ?? null);
        return numbered ? `$${values.length}` : '?';
      });
      return `(${marks.join()})`;
    });
    await db.executeQuery(CompiledQuery.raw(start + tuples.join(), values));
  }
}
