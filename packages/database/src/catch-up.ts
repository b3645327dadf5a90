// The slow half of compatible migrations: their indexes and fills, while people work.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Expression, RawBuilder } from 'kysely';
import { indexesOf } from './additions';
import type { Database, Db } from './database';
import { firstIdAt } from './ids';
import { runningInstances } from './instances';
import { isCompatible } from './migration';
import type { CompatibleMigration, Migrations } from './migration';
import type { Tables } from './tables';
import { MINUTE, timestamp } from './time';

const BATCH_ROWS = 500;
// Long enough for another process to take SQLite's write lock.
const PAUSE_MS = 6;

/** Added columns, and since when a program without them may have written their table. Empty is for ever. */
export interface Gap {
  table: string;
  columns: string[];
  since: string;
}

/** The id finds the rows quickly, and the time decides: ids stay ahead for a while after a clock is set back. */
function filling(
  table: string,
  column: string,
  value: Expression<unknown>,
  after: string,
  since: string,
): RawBuilder<unknown> {
  return sql`update ${sql.table(table)} set ${sql.ref(column)} = ${value}
    where ${sql.ref(column)} is null and id > ${after} and created_at >= ${since}`;
}

function behind(db: Db): Promise<Tables['schemaAddition'][]> {
  return db
    .selectFrom('schemaAddition')
    .selectAll()
    .where('behindSince', 'is not', null)
    .orderBy('position')
    .execute();
}

/** Where no server runs, and before a migration that may remove what a column is filled from. */
export async function fillAtOnce(db: Db, known: Migrations): Promise<void> {
  for (const { id, behindSince: since, filled } of await behind(db)) {
    const migration = known.get(id);
    if (filled || !migration || !isCompatible(migration)) continue;
    for (const [table, values] of Object.entries(migration.fills ?? {}))
      for (const [column, value] of Object.entries(values))
        await filling(table, column, value, since ? firstIdAt(since) : '', since ?? '').execute(db);
    await db.updateTable('schemaAddition').set({ filled: 1 }).where('id', '=', id).execute();
  }
}

async function fill(
  database: Database,
  { fills }: CompatibleMigration,
  { table, since }: Gap,
  signal?: AbortSignal,
): Promise<void> {
  const values = Object.entries(fills?.[table] ?? {});
  for (let after = since && firstIdAt(since); values.length > 0;) {
    if (signal?.aborted) return;
    const batch = sql<{
      id: string;
    }>`select id from ${sql.table(table)} where id > ${after} order by id limit ${BATCH_ROWS}`;
    const last = (await batch.execute(database.read)).rows.at(-1)?.id;
    if (last === undefined) return;
    await database.write((db) =>
      database.givingWay(db, async () => {
        for (const [column, value] of values)
          await sql`${filling(table, column, value, after, since)} and id <= ${last}`.execute(db);
      }),
    );
    after = last;
    await sleep(PAUSE_MS);
  }
}

/**
 * Builds what indexes are missing, and fills the rows that programs without a column have added. Any instance may
 * do it, also at once with another, and it may be interrupted. `closeGap` renews what follows from the columns.
 */
export async function catchUp(
  database: Database,
  known: Migrations,
  version: string | undefined,
  closeGap: (gap: Gap) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  for (const { id, behindSince: since, filled, notes } of await behind(database.read)) {
    const migration = known.get(id);
    if (!migration || !isCompatible(migration) || since === null) continue;
    const begun = timestamp(-MINUTE);
    // Another program may be an older one, and be killed before it says so again.
    let isWhole = (await runningInstances(database.read)).every((each) => each.version === version);
    for (const [table, columns] of indexesOf(migration.adds))
      if (!(await database.buildIndex(table, columns))) isWhole = false;
    for (const [table, columns] of Object.entries(migration.adds.columns ?? {})) {
      const gap = { table, columns: Object.keys(columns), since };
      if (!filled) await fill(database, migration, gap, signal);
      await closeGap(gap);
    }
    if (signal?.aborted) return;
    // An older program that has spoken meanwhile may have written behind this pass.
    const behindSince = sql<
      string | null
    >`case when notes = ${notes} and ${sql.lit(isWhole)} then null else ${begun} end`;
    await database.write((db) =>
      db.updateTable('schemaAddition').set({ behindSince }).where('id', '=', id).execute(),
    );
  }
}
