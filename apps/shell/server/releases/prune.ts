import { DAY, refuseWhileHeld, timestamp, trustedTime } from '@qmc/server-kit';
import type { Context, Handle } from '@qmc/server-kit';
import { shellTables } from '../tables';
import type { ReleaseRow } from '../tables';
import { fallbacksOf } from './fitness';
import { recordEvent } from './history';
import { bundledVersions, runningPrograms } from './programs';
import { getRemote, goodReleases, lockRemote, readRemotes, releaseOf } from './registry';
import type { Remote } from './registry';
import { releaseFolder } from './stored-files';

const KEPT_AFTER_USE_MS = 7 * DAY;

async function unneeded(context: Context, remote: Remote): Promise<ReleaseRow[]> {
  const previews = await shellTables(context.db)
    .selectFrom('releasePreview')
    .select('version')
    .where('remote', '=', remote.name)
    .execute();
  const programs = await runningPrograms(context);
  const needed = [
    ...[
      remote.live,
      remote.canary,
      goodReleases(remote)[0],
      ...(await fallbacksOf(context, remote)),
      ...previews,
    ].map((each) => each?.version),
    // The next start would only publish it again.
    ...bundledVersions(programs, remote.name),
  ];
  const keptFrom = await trustedTime(context, -KEPT_AFTER_USE_MS);
  return remote.releases.filter(
    ({ version, usedAt, prunedAt }) => prunedAt === null && !needed.includes(version) && usedAt < keptFrom,
  );
}

async function pruneRemote(handle: Handle, name: string): Promise<ReleaseRow[]> {
  const pruned = await handle.write(async (context) => {
    const releases = await unneeded(context, await lockRemote(context, name));
    if (releases.length > 0) await refuseWhileHeld(context);
    for (const { version } of releases) {
      await shellTables(context.db)
        .updateTable('release')
        .set({ prunedAt: timestamp() })
        .where((row) => row.and({ remote: name, version }))
        .execute();
      await recordEvent(context, { remote: name, kind: 'prune', version });
    }
    return releases;
  });
  // Rows first: a crash here leaves spare files, never a kept release without them.
  for (const release of pruned) {
    await handle.write(async (context) => {
      // It may have been published again since.
      const { prunedAt } = releaseOf(await lockRemote(context, name), release.version);
      if (prunedAt !== null) await handle.files.removeAll(releaseFolder(release));
    });
  }
  return pruned;
}

export async function prune(
  handle: Handle,
  { remote: only, dryRun }: { remote?: string; dryRun?: boolean },
): Promise<ReleaseRow[]> {
  const pruned: ReleaseRow[] = [];
  for (const remote of only === undefined ? await readRemotes(handle) : [await getRemote(handle, only)])
    pruned.push(...(await (dryRun ? unneeded(handle, remote) : pruneRemote(handle, remote.name))));
  return pruned;
}
