// The commands that manage pruning and automatic rollback.
import { formatInstant, formatSize } from '@qmc/contract';
import { wholeNumber } from '@qmc/server-kit';
import type { Command } from 'commander';
import { listRemotes, pruneReleases, updateWatch, WATCH_LIMITS } from '../../../contract';
import type { RemoteState, WatchSettings } from '../../../contract';
import { callServer } from './api-client';
import { counted, overHttp, report } from './output';
import type { Output } from './output';

function describeWatch({ users, minutes }: WatchSettings): string {
  return minutes === 0
    ? 'Automatic rollback is off.'
    : `A release is rolled back if it fails for ${users} users within ${counted(minutes, 'minute')} of its promotion.`;
}

function watchesOf({
  remote,
  live,
  watchUntil,
  canary,
}: RemoteState): { remote: string; version: string; until: string }[] {
  return [{ version: live, watchUntil }, ...(canary ? [canary] : [])].flatMap(
    ({ version, watchUntil: until }) => (version && until ? { remote, version, until } : []),
  );
}

export function addUpkeepCommands(release: Command): void {
  overHttp(release, 'prune [remote]', 'remove the files of releases that nobody has needed for a week')
    .option('--dry-run', 'only list them')
    .action(async (remote: string | undefined, { dryRun, ...output }: Output & { dryRun?: boolean }) => {
      const pruned = await callServer(pruneReleases, { remote, dryRun });
      const lines = pruned.map(
        (each) =>
          `${dryRun ? 'Would prune' : 'Pruned'} ${each.remote} ${each.version} (${formatSize(each.bytes)}).`,
      );
      report(output, pruned, ...(lines.length > 0 ? lines : ['Nothing to prune.']));
    });

  const { users: userLimits, minutes: minuteLimits } = WATCH_LIMITS;
  overHttp(release, 'watch', 'show or set the rule for automatic rollback')
    .option(
      '--users <n>',
      'how many users a release must fail for',
      wholeNumber(userLimits.min, userLimits.max),
    )
    .option(
      '--minutes <n>',
      'how long a promotion or canary is watched; 0 turns it off',
      wholeNumber(minuteLimits.min, minuteLimits.max),
    )
    .action(async ({ users, minutes, ...output }: Output & Partial<WatchSettings>) => {
      if ((users ?? minutes) !== undefined) {
        const changed = await callServer(updateWatch, { users, minutes });
        report(output, changed, describeWatch(changed));
        return;
      }
      const { watch, remotes } = await callServer(listRemotes, {});
      const running = remotes.flatMap(watchesOf);
      report(
        output,
        { ...watch, running },
        describeWatch(watch),
        ...running.map(
          ({ remote, version, until }) =>
            `Watching ${remote} ${version} until ${formatInstant(until)} (UTC+8).`,
        ),
      );
    });
}
