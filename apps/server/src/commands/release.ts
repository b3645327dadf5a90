import { readFile, stat } from 'node:fs/promises';
import { formatInstant } from '@qmc/contract';
import { MAX_ARCHIVE_BYTES } from '@qmc/federation/release';
import { listReleases, promoteRelease, publishRelease, rollBackRelease } from '@qmc/shell/contract';
import type { ReleaseMove, ReleaseSummary } from '@qmc/shell/contract';
import type { Command } from 'commander';
import { callServer } from './api-client';
import { pack } from './pack';

interface Output {
  json?: boolean;
}

function report({ json }: Output, result: unknown, text: string): void {
  console.log(json ? JSON.stringify(result, null, 2) : text);
}

function describeMove({ remote, version, previous }: ReleaseMove): string {
  if (previous === version)
    return `${remote} was already on ${version}, and upgrades will now leave it there.`;
  return `${remote} is now on ${version}${previous ? ` (was ${previous})` : ''}.`;
}

function tableOf(releases: ReleaseSummary[]): string {
  const stateOf = ({ live, lastGood, rolledBack }: ReleaseSummary): string =>
    (live && 'live') || (lastGood && 'last good') || (rolledBack && 'rolled back') || '-';
  const heading = ['REMOTE', 'VERSION', 'STATE', 'PUBLISHED (UTC+8)', 'BY'];
  const rows = [
    heading,
    ...releases.map((each) => [
      each.remote,
      each.version,
      stateOf(each),
      formatInstant(each.publishedAt),
      each.bundled ? '(bundled)' : each.publishedBy,
    ]),
  ];
  const widths = heading.map((_title, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

async function readUpload(file: string): Promise<Buffer<ArrayBuffer>> {
  const info = await stat(file).catch(() => undefined);
  if (!info?.isFile()) throw new Error(`There is no file ${file}`);
  if (info.size > MAX_ARCHIVE_BYTES)
    throw new Error(`${file} is over the limit of ${MAX_ARCHIVE_BYTES / 2 ** 20} MB`);
  return readFile(file);
}

export function addReleaseCommands(program: Command, programDir: string): void {
  const release = program.command('release').description('build, publish, promote and roll back remotes');
  const overHttp = (usage: string, description: string): Command =>
    release
      .command(usage)
      .description(description)
      .option('--json', 'print the result as JSON')
      .addHelpText('after', '\nNeeds QMC_SERVER and QMC_TOKEN.');

  release
    .command('pack <remote>')
    .description('build one remote of this checkout into an archive')
    .requiredOption('--version <version>', "the release's version")
    .requiredOption('--out <file>', 'the archive to write')
    .action((remote: string, options: { version: string; out: string }) => pack(programDir, remote, options));

  overHttp('publish <file>', 'upload an archive, without making it live').action(
    async (file: string, output: Output) => {
      const result = await callServer(publishRelease, await readUpload(file));
      const name = `${result.remote} ${result.version}`;
      const published = `Published ${name}. To make it live: qmc release promote ${name}`;
      report(output, result, result.created ? published : `${name} was already published with this content.`);
    },
  );

  overHttp('promote <remote> <version>', 'make a published release live').action(
    async (remote: string, version: string, output: Output) => {
      const move = await callServer(promoteRelease, { remote, version });
      report(output, move, describeMove(move));
    },
  );

  overHttp('rollback <remote>', 'return to the last good release')
    .option('--to <version>', 'return to this release instead')
    .action(async (remote: string, options: Output & { to?: string }) => {
      const move = await callServer(rollBackRelease, { remote, to: options.to });
      report(options, move, describeMove(move));
    });

  overHttp('list [remote]', 'list the releases, and which are live').action(
    async (remote: string | undefined, output: Output) => {
      const { content } = await callServer(listReleases, { remote });
      if (remote && content.length === 0)
        throw new Error(`No remote is named ${remote}; see qmc release list`);
      report(output, content, tableOf(content));
    },
  );
}
