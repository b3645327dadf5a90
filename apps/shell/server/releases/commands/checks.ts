// The commands that ask the gate, and change nothing.
import { Option } from 'commander';
import type { Command } from 'commander';
import { checkRelease, deployAddress } from '../../../contract';
import type { Finding } from '../../../contract';
import { callServer, serverAddress } from './api-client';
import { counted, findingLines, overHttp, report } from './output';
import type { Output } from './output';
import { releasesOf } from './reports';

const PURPOSES = ['promote', 'rollback', 'preview'] as const;

function checkPassed(name: string, [first, ...more]: Finding[]): void {
  if (!first) return;
  const rest = more.length > 0 ? `; and ${counted(more.length, 'more problem')}` : '';
  throw new Error(`${name} does not pass the gate: ${first.messageEn}${rest}`);
}

export function addCheckCommands(release: Command): void {
  overHttp(release, 'check <remote> <version>', 'ask the gate; exits non-zero if the release does not pass')
    .addOption(new Option('--for <purpose>', 'what it should pass for').choices(PURPOSES).default('promote'))
    .action(async (remote: string, version: string, options: Output & { for: (typeof PURPOSES)[number] }) => {
      const { problems, warnings } = await callServer(checkRelease, { remote, version, for: options.for });
      const passes = problems.length === 0;
      report(
        options,
        { remote, version, passes, problems, warnings },
        ...(passes ? [`${remote} ${version} passes the gate.`] : findingLines('Problem', problems)),
        ...findingLines('Warning', warnings),
      );
      checkPassed(`${remote} ${version}`, problems);
    });

  overHttp(
    release,
    'preview <remote> <version>',
    'print the address that starts a preview in a browser',
  ).action(async (remote: string, version: string, output: Output) => {
    const { problems, warnings } = await callServer(checkRelease, { remote, version, for: 'preview' });
    checkPassed(`${remote} ${version}`, problems);
    if ((await releasesOf(remote)).some((each) => each.live && each.version === version))
      throw new Error(`${remote} ${version} is already live, and needs no preview`);
    const address = `${serverAddress()}${deployAddress(remote)}&preview=${encodeURIComponent(version)}`;
    report(
      output,
      { remote, version, address, warnings },
      ...findingLines('Warning', warnings),
      `To preview ${remote} ${version} in one browser, open this there and confirm:`,
      address,
    );
  });
}
