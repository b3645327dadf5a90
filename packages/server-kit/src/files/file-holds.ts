// A backup copies files long after the moment of its snapshot, so none that the snapshot names may go meanwhile.
import { horizon, MINUTE, newId, timestamp } from '@qmc/database';
import type { Context, Handle, WriteContext } from '../core/context';
import { Refusal } from '../core/refusal';

const LOCK = 'file-holds';
const LEASE_MS = MINUTE;
const RENEW_MS = 10_000;

/** Ask after the commit that stopped naming a file. If no hold is there by then, no backup can want it. */
export async function filesAreHeld({ db }: Context): Promise<boolean> {
  const holds = db.selectFrom('fileHold').select('id').where('keptUntil', '>', timestamp());
  return (await holds.where('keptUntil', '<', horizon()).executeTakeFirst()) !== undefined;
}

/** For a transaction that gives files up, and whose caller removes them without asking again. */
export async function refuseWhileHeld(context: WriteContext): Promise<void> {
  await context.lock(LOCK, 'shared');
  if (await filesAreHeld(context))
    throw new Refusal(409, '正在备份，请等它完成后再试', {
      en: 'A backup is under way; try again when it has finished',
    });
}

export async function holdingFiles<Result>(handle: Handle, work: () => Promise<Result>): Promise<Result> {
  const id = newId();
  await handle.write(async ({ db, lock }) => {
    await lock(LOCK);
    await db.deleteFrom('fileHold').where('keptUntil', '<', timestamp(-LEASE_MS)).execute();
    await db
      .insertInto('fileHold')
      .values({ id, keptUntil: timestamp(LEASE_MS) })
      .execute();
  });
  const renew = (): Promise<unknown> =>
    handle.write(({ db }) =>
      db
        .updateTable('fileHold')
        .set({ keptUntil: timestamp(LEASE_MS) })
        .where('id', '=', id)
        .execute(),
    );
  // If the hold lapses, the backup names the files that it missed.
  const timer = setInterval(() => void renew().catch(() => undefined), RENEW_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    // Otherwise it lapses.
    await handle
      .write(({ db }) => db.deleteFrom('fileHold').where('id', '=', id).execute())
      .catch(() => undefined);
  }
}
