// The commands that change what users run.
import { oneLineOf, repeated, wholeNumber } from '@qmc/server-kit';
import { Option } from 'commander';
import type { Command } from 'commander';
import {
  endCanary,
  MAX_REASON_LENGTH,
  promoteRelease,
  rollBackRelease,
  startCanary,
} from '../../../contract';
import type { ReleaseMove } from '../../../contract';
import { callServer } from './api-client';
import { findingLines, overHttp, report } from './output';
import type { Output } from './output';

interface MoveOptions extends Output {
  from?: string;
  reason?: string;
}

const fromOption = new Option('--from <version>', 'refuse unless this release is the live one');
const reasonOption = new Option('--reason <text>', 'why, for the history').argParser(
  oneLineOf(MAX_REASON_LENGTH),
);

function describeMove({ remote, version, previous, warnings, endedCanary }: ReleaseMove): string[] {
  return [
    previous === version
      ? `${remote} was already on ${version}, and upgrades will now leave it there.`
      : `${remote} is now on ${version}${previous ? ` (was ${previous})` : ''}.`,
    ...(endedCanary ? [`This ended the canary of ${endedCanary}.`] : []),
    ...findingLines('Warning', warnings),
  ];
}

function addCanaryCommands(canary: Command): void {
  overHttp(canary, 'start <remote> <version>', 'start a canary; run it again to change who gets it')
    .option('--role <role>', 'the holders of this role, by id or name; repeat for more', repeated)
    .option('--percent <n>', 'this share of all users', wholeNumber(0, 100))
    .action(
      async (remote: string, version: string, options: Output & { role?: string[]; percent?: number }) => {
        const { role: roles = [], percent = 0 } = options;
        const { warnings } = await callServer(startCanary, { remote, version, roleIds: roles, percent });
        const audience = [...roles, ...(percent > 0 ? [`${percent}% of users`] : [])].join(', ');
        report(
          options,
          { remote, version, roles, percent, warnings },
          `${remote} ${version} is the canary for ${audience}.`,
          ...findingLines('Warning', warnings),
          `To give it to everyone: qmc release promote ${remote} ${version}`,
        );
      },
    );

  overHttp(canary, 'end <remote>', "return the canary's users to the live release")
    .addOption(reasonOption)
    .action(async (remote: string, options: MoveOptions) => {
      const { version } = await callServer(endCanary, { remote, reason: options.reason });
      report(options, { remote, version }, `Ended the canary of ${remote} ${version}.`);
    });
}

export function addMoveCommands(release: Command): void {
  overHttp(release, 'promote <remote> <version>', 'make a published release live')
    .addOption(fromOption)
    .addOption(reasonOption)
    .action(async (remote: string, version: string, { from, reason, ...output }: MoveOptions) => {
      const move = await callServer(promoteRelease, { remote, version, from, reason });
      report(output, move, ...describeMove(move));
    });

  overHttp(release, 'rollback <remote>', 'return to the last good release')
    .option('--to <version>', 'return to this release instead')
    .addOption(fromOption)
    .addOption(reasonOption)
    .action(async (remote: string, { to, from, reason, ...output }: MoveOptions & { to?: string }) => {
      const move = await callServer(rollBackRelease, { remote, to, from, reason });
      report(output, move, ...describeMove(move));
    });

  addCanaryCommands(release.command('canary').description('give a release to some users first'));
}
