import { newId } from '../ids';
import { timestamp } from '../time';
import type { Database, Db } from './database';

const BEAT_MS = 20_000;
const SILENCE_MS = 3 * BEAT_MS;

/** Outside the migrations, because it decides whether they may run. */
export async function createInstanceTable(db: Db): Promise<void> {
  await db.schema
    .createTable('serverInstance')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('seenAt', 'text', (column) => column.notNull())
    .execute();
}

export async function runningServers(db: Db): Promise<number> {
  const seen = db.selectFrom('serverInstance').select('id').where('seenAt', '>', timestamp(-SILENCE_MS));
  return (await seen.execute()).length;
}

/** Marks this process as a running server until the returned function is called. */
export async function announceServer(database: Database): Promise<() => Promise<void>> {
  const id = newId();
  const forget = (db: Db): Promise<unknown> =>
    db
      .deleteFrom('serverInstance')
      .where((row) => row('id', '=', id).or('seenAt', '<', timestamp(-SILENCE_MS)))
      .execute();
  const beat = (): Promise<void> =>
    database.write(async (db) => {
      await forget(db);
      await db.insertInto('serverInstance').values({ id, seenAt: timestamp() }).execute();
    });
  await beat();
  // A missed beat is made up by the next one; requests report a database that is down.
  const timer = setInterval(() => void beat().catch(() => undefined), BEAT_MS).unref();
  return async () => {
    clearInterval(timer);
    await database.write(forget).catch(() => undefined);
  };
}
