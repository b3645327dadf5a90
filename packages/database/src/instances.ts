import { sql } from 'kysely';
import type { Database, Db } from './database';
import { newId } from './ids';
import type { Migrations } from './migration';
import type { Tables } from './tables';
import { horizon, timestamp } from './time';

const BEAT_MS = 20_000;
export const SILENCE_MS = 3 * BEAT_MS;

/** Outside the migrations, because it decides whether they may run. */
export async function createInstanceTable(db: Db): Promise<void> {
  await db.schema
    .createTable('serverInstance')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('seenAt', 'text', (column) => column.notNull())
    .execute();
}

export function runningInstances(db: Db): Promise<Tables['serverInstance'][]> {
  return db
    .selectFrom('serverInstance')
    .selectAll()
    .where('seenAt', '>', timestamp(-SILENCE_MS))
    .where('seenAt', '<', horizon())
    .execute();
}

export async function runningServers(db: Db): Promise<number> {
  return (await runningInstances(db)).length;
}

/** Notes that a program which lacks some of the store's migrations is at work.  */
export async function noteOlderProgram(db: Db, known: Migrations): Promise<void> {
  await db
    .updateTable('schemaAddition')
    .set((row) => ({
      behindSince: row.fn.coalesce('behindSince', sql.val(timestamp())),
      filled: 0,
      notes: row('notes', '+', 1),
    }))
    .where('id', 'not in', [...known.keys()])
    .execute();
}

/** How servers on one database prove that they share the rest of the store too. */
export interface Peers {
  /** Throws unless this server may join those. */
  check(running: readonly string[]): Promise<void>;
  mark(id: string): Promise<void>;
  unmark(id: string): Promise<void>;
}

/** What /deploy shows of a server: its host and port, and its program's version. */
export interface Instance {
  name: string;
  version: string;
}

/** Marks this process as a running server until the returned function is called. */
export async function announceServer(
  database: Database,
  known: Migrations,
  instance: Instance,
  peers?: Peers,
): Promise<() => Promise<void>> {
  const id = newId();
  const startedAt = timestamp();
  const forget = async (db: Db): Promise<void> => {
    await noteOlderProgram(db, known);
    await db
      .deleteFrom('serverInstance')
      .where((row) =>
        row('id', '=', id).or('seenAt', '<', timestamp(-SILENCE_MS)).or('seenAt', '>', horizon()),
      )
      .execute();
  };
  const enter = async (db: Db): Promise<void> => {
    await forget(db);
    await db
      .insertInto('serverInstance')
      .values({ ...instance, id, startedAt, seenAt: timestamp() })
      .execute();
  };
  await database.write(async (db, lock) => {
    await lock('instances');
    await peers?.check((await runningInstances(db)).map((each) => each.id));
    await peers?.mark(id);
    await enter(db);
  });
  const beat = async (): Promise<void> => {
    await database.write(enter);
    await peers?.mark(id);
  };
  // A missed beat is made up by the next one; requests report a database that is down.
  const timer = setInterval(() => void beat().catch(() => undefined), BEAT_MS).unref();
  return async () => {
    clearInterval(timer);
    await database
      .write(async (db, lock) => {
        // Or a newcomer could see the row, and then miss the mark.
        await lock('instances');
        await forget(db);
      })
      .then(() => peers?.unmark(id))
      .catch(() => undefined);
  };
}
