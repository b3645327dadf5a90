import { announce, MINUTE, timestamp } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { listReleases, RECENT_USE_MINUTES } from '../../contract';
import { shellTables } from '../tables';
import { lockRemote, markUsed } from './registry';
import type { ReleaseKey } from './registry';

/** Replaces what was known of this user and remote, so that a user who has switched counts once. */
export async function noteUse(
  context: WriteContext,
  accountId: string,
  { remote, versions }: { remote: string; versions: string[] },
): Promise<void> {
  const db = shellTables(context.db);
  const { releases } = await lockRemote(context, remote);
  const running = releases.filter(({ version }) => versions.includes(version));
  const before = await db
    .deleteFrom('releaseUse')
    .where((row) => row.and({ remote, accountId }))
    .returningAll()
    .execute();
  for (const release of running) {
    await db
      .insertInto('releaseUse')
      .values({ remote, version: release.version, accountId, at: timestamp() })
      .execute();
    await markUsed(context, release);
  }
  const counted = before.filter(({ at }) => at > timestamp(-RECENT_USE_MINUTES * MINUTE));
  if (counted.length !== running.length || counted.some(({ version }) => !versions.includes(version)))
    await announce(context, listReleases.resource);
}

/** How many users have run each release, or had it fail, since an instant or ever. */
export async function countUsers(
  { db }: Context,
  table: 'releaseUse' | 'releaseFailure',
  since = '',
): Promise<(release: ReleaseKey) => number> {
  const rows = await shellTables(db)
    .selectFrom(table)
    .select((row) => ['remote', 'version', row.fn.countAll<number>().as('users')])
    .where('at', '>', since)
    .groupBy(['remote', 'version'])
    .execute();
  return ({ remote, version }) =>
    rows.find((row) => row.remote === remote && row.version === version)?.users ?? 0;
}
