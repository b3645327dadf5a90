// Changes of a table that people are working on.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from './database';
import { indexName } from './migration';
import { MINUTE } from './time';

// Well under the second after which PostgreSQL would end one side of a deadlock, perhaps a user's.
const LOCK_WAIT_MS = 200;
const PAUSE_MS = 800;
// A backup holds its tables for as long as it reads them.
const PATIENCE_MS = 10 * MINUTE;
const LOCK_NOT_AVAILABLE = '55P03';

export async function givingWay(db: Db, work: () => Promise<void>): Promise<void> {
  await sql`set local lock_timeout = ${sql.lit(LOCK_WAIT_MS)}`.execute(db);
  await sql`savepoint giving_way`.execute(db);
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    try {
      await work();
      break;
    } catch (cause) {
      if ((cause as { code?: string }).code !== LOCK_NOT_AVAILABLE) throw cause;
      if (Date.now() > deadline)
        throw new Error(
          'A long transaction, such as a backup, holds a table that the upgrade needs; try again when it has ended',
          { cause },
        );
      // This also lets go of the locks that it did get.
      await sql`rollback to savepoint giving_way`.execute(db);
      await sleep(PAUSE_MS);
    }
  }
  await sql`set local lock_timeout to default`.execute(db);
}

export function buildIndex(pool: Db, table: string, columns: readonly string[]): Promise<boolean> {
  const index = sql.id(indexName(table, columns));
  const key = sql`hashtextextended('build-index', 0)`;
  return pool.connection().execute(async (db) => {
    // Never waited for: a concurrent build waits in turn for every statement that is under way.
    const lock = await sql<{ taken: boolean }>`select pg_try_advisory_lock(${key}) as taken`.execute(db);
    if (!lock.rows[0]?.taken) return false;
    try {
      // An interrupted build leaves its index behind, unused.
      const invalid = sql`select 1 from pg_index where indexrelid = to_regclass(${index.compile(db).sql}) and not indisvalid`;
      if ((await invalid.execute(db)).rows.length > 0)
        await sql`drop index concurrently ${index}`.execute(db);
      const named = sql.join(columns.map((column) => sql.ref(column)));
      await sql`create index concurrently if not exists ${index} on ${sql.table(table)} (${named})`.execute(
        db,
      );
      return true;
    } finally {
      await sql`select pg_advisory_unlock(${key})`.execute(db);
    }
  });
}
