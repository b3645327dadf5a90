import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { CompiledQuery, Kysely, SqliteAdapter, SqliteDriver, SqliteIntrospector } from 'kysely';
import type { DatabaseConnection, Driver } from 'kysely';
import { isBusy } from './database';
import type { Database, Db } from './database';
import { indexName } from './migration';
import { watchQueries } from './query-watch';
import type { QueryWatch } from './query-watch';
import { ReadingThreads } from './reading-threads';
import { SqliteCompiler } from './snake-case';
import { sqliteBulk } from './sqlite-bulk';
import { ReadingDriver } from './sqlite-reading';
import { sqliteSideIndex } from './sqlite-side-index';
import { openForReading, reusingStatements } from './sqlite-statements';
import { sqliteUsage } from './usage';

const LOCK_PATIENCE_MS = 30_000;

/** SQLite's own busy time-out would block the event loop, and with it every reader. */
async function whenFree(attempt: () => unknown): Promise<void> {
  const deadline = Date.now() + LOCK_PATIENCE_MS;
  // Often enough to find the gaps between another process's batches.
  for (let pause = 1; ; pause = Math.min(pause * 2, 5)) {
    try {
      await attempt();
      return;
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error;
      await sleep(pause);
    }
  }
}

class WriterDriver extends SqliteDriver {
  constructor(private readonly sqlite: Sqlite.Database) {
    super({ database: reusingStatements(sqlite) });
  }

  override beginTransaction(connection: DatabaseConnection): Promise<void> {
    return whenFree(() => connection.executeQuery(CompiledQuery.raw('begin immediate')));
  }

  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    // After a full disk SQLite has rolled back already, and a second rollback would hide the cause.
    if (this.sqlite.inTransaction) await super.rollbackTransaction(connection);
  }
}

function kyselyOn(driver: Driver, log?: QueryWatch['log']): Db {
  return new Kysely({
    log,
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => driver,
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteCompiler(),
    },
  });
}

/** Reads go to other threads in a process that `servesMany`. A command would only wait for their start. */
export async function openSqlite(file: string, servesMany = false): Promise<Database> {
  const writing = new Sqlite(file, { timeout: 0 });
  await whenFree(() => writing.pragma('journal_mode = WAL'));
  // WAL's default does not sync each commit.
  await whenFree(() => writing.pragma('synchronous = FULL'));
  writing.pragma('foreign_keys = ON');
  // Bulk work changes the same index pages in batch after batch, and a checkpoint copies each only once.
  writing.pragma('wal_autocheckpoint = 8000');
  // Long reads beside bulk work let the log outgrow that. It then shrinks again to this.
  writing.pragma(`journal_size_limit = ${2 ** 26}`);

  const queries = watchQueries();
  const writer = kyselyOn(new WriterDriver(writing), queries.log);
  const reading = openForReading(file);
  const threads = servesMany ? new ReadingThreads(file) : undefined;
  const read = kyselyOn(new ReadingDriver(reading, queries, threads));
  return {
    read,
    // A transaction already excludes every other writer, so a named lock has nothing to add.
    write: (work) => writer.transaction().execute((db) => work(db, () => Promise.resolve())),
    givingWay: (_db, work) => work(),
    async buildIndex(table, columns) {
      await writer.transaction().execute(({ schema }) =>
        schema
          .createIndex(indexName(table, columns))
          .ifNotExists()
          .on(table)
          .columns([...columns])
          .execute(),
      );
      return true;
    },
    sortableText: 'text',
    bulk: sqliteBulk(file),
    sideIndex: sqliteSideIndex,
    queries,
    usage: () => sqliteUsage(read, file),
    async close() {
      await threads?.close();
      reading.close();
      await writer.destroy();
      writing.close();
    },
  };
}
