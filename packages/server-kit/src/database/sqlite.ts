import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { CamelCasePlugin, CompiledQuery, Kysely, SqliteDialect, SqliteDriver } from 'kysely';
import type { DatabaseConnection, Dialect } from 'kysely';
import { isBusy } from './database';
import type { Database, Db } from './database';

const LOCK_PATIENCE_MS = 30_000;

/** SQLite's own busy time-out would block the event loop, and with it every reader. */
async function whenFree(attempt: () => unknown): Promise<void> {
  const deadline = Date.now() + LOCK_PATIENCE_MS;
  for (let pause = 1; ; pause = Math.min(pause * 2, 50)) {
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
    super({ database: sqlite });
  }

  override beginTransaction(connection: DatabaseConnection): Promise<void> {
    return whenFree(() => connection.executeQuery(CompiledQuery.raw('begin immediate')));
  }

  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    // After a full disk SQLite has rolled back already, and a second rollback would hide the cause.
    if (this.sqlite.inTransaction) await super.rollbackTransaction(connection);
  }
}

function kyselyOn(dialect: Dialect): Db {
  return new Kysely({ dialect, plugins: [new CamelCasePlugin()] });
}

export async function openSqlite(file: string): Promise<Database> {
  const writing = new Sqlite(file, { timeout: 0 });
  await whenFree(() => writing.pragma('journal_mode = WAL'));
  // WAL's default does not sync each commit.
  await whenFree(() => writing.pragma('synchronous = FULL'));
  writing.pragma('foreign_keys = ON');
  const reading = new Sqlite(file);
  reading.pragma('query_only = ON');

  const writerDialect = new SqliteDialect({ database: writing });
  writerDialect.createDriver = () => new WriterDriver(writing);
  const writer = kyselyOn(writerDialect);
  return {
    read: kyselyOn(new SqliteDialect({ database: reading })),
    // A transaction already excludes every other writer, so a named lock has nothing to add.
    write: (work) => writer.transaction().execute((db) => work(db, () => Promise.resolve())),
    sortableText: 'text',
    async close() {
      reading.close();
      await writer.destroy();
      writing.close();
    },
  };
}
