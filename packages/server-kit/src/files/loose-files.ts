// A stored file that no row names, not yet or no longer, is noted in the database. So whenever a server is
// killed, any other can tell what it has left behind.
import { isConnectionLost, timestamp } from '@qmc/database';
import type { Db } from '@qmc/database';
import type { Handle, WriteContext } from '../core/context';
import { Refusal } from '../core/refusal';
import { filesAreHeld } from './file-holds';

const LEASE_MS = 30_000;
const RENEW_MS = 5000;

async function renew(db: Db, key: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('looseFile')
    .set({ keptUntil: timestamp(LEASE_MS) })
    .where('key', '=', key)
    .where('keptUntil', 'is not', null)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** Keeps a new file from the sweep while `work` writes and adopts it. If that fails, the file goes at once. */
export async function holdFile<Result>(
  handle: Handle,
  key: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const { write, upkeep = write } = handle;
  const lease = { key, keptUntil: timestamp(LEASE_MS) };
  await upkeep(({ db }) => db.insertInto('looseFile').values(lease).execute());
  // A renewal that fails is tried again, and `adoptFile` notices a lease that was lost.
  const timer = setInterval(() => void upkeep(({ db }) => renew(db, key)).catch(() => false), RENEW_MS);
  try {
    return await work();
  } catch (error) {
    // A commit whose answer was lost may have adopted it. The sweep can tell, and takes what is left.
    if (!isConnectionLost(error)) await handle.files.remove(key).catch(() => undefined);
    throw error;
  } finally {
    clearInterval(timer);
  }
}

/** In the transaction that names a held file. */
export async function adoptFile({ db }: WriteContext, key: string): Promise<void> {
  if (!(await renew(db, key))) throw new Refusal(503, '服务器一度没有响应，文件没有保存，请重新上传');
  await db.deleteFrom('looseFile').where('key', '=', key).execute();
}

/** In the transaction that stops naming a file. */
export async function abandonFile({ db }: WriteContext, key: string): Promise<void> {
  await db
    .insertInto('looseFile')
    .values({ key, keptUntil: null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function sweepLooseFiles(system: Handle): Promise<void> {
  const due = system.db
    .selectFrom('looseFile')
    .select('key')
    .where((row) => row('keptUntil', 'is', null).or('keptUntil', '<', timestamp()));
  const keys = await due.execute();
  if (keys.length === 0 || (await filesAreHeld(system))) return;
  for (const { key } of keys) {
    // Given up first, so that a writer that was only slow cannot adopt a file that is being removed.
    const { numUpdatedRows } = await system.write(({ db }) =>
      db
        .updateTable('looseFile')
        .set({ keptUntil: null })
        .where('key', '=', key)
        .where((row) => row('keptUntil', 'is', null).or('keptUntil', '<', timestamp()))
        .executeTakeFirst(),
    );
    if (numUpdatedRows === 0n) continue;
    await system.files.remove(key);
    await system.write(({ db }) => db.deleteFrom('looseFile').where('key', '=', key).execute());
  }
}
