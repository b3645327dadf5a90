import { runningServers } from '@qmc/database';
import type { Context } from '../core/context';

/**
 * Whether anyone has chosen a password or changed anything here, or a second server runs on it. Installed
 * defaults and the command line's tokens do not count.
 */
export async function isInUse({ db }: Context): Promise<boolean> {
  const done = db
    .selectFrom('auditLog')
    .select('id')
    // Entries that have passed their retention leave only the entry of their removal.
    .where((row) => row('actorId', 'is not', null).or('action', '=', 'purge'))
    .where('outcome', '=', 'done')
    .limit(1);
  return (await done.executeTakeFirst()) !== undefined || (await runningServers(db)) > 1;
}
