import type { Context } from '../context';
import { runningServers } from '../database/instances';

/**
 * Whether anyone has chosen a password or changed anything here, or a second server runs on it. Installed
 * defaults and the command line's tokens do not count.
 */
export async function isInUse({ db }: Context): Promise<boolean> {
  const done = db
    .selectFrom('auditLog')
    .select('id')
    .where('actorId', 'is not', null)
    .where('outcome', '=', 'done')
    .limit(1);
  return (await done.executeTakeFirst()) !== undefined || (await runningServers(db)) > 1;
}
