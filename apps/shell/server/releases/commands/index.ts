import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { MAX_ARCHIVE_BYTES } from '@qmc/federation/release';
import { runInCheckout } from '@qmc/server-kit';
import type { Cli } from '@qmc/server-kit';
import type { Command } from 'commander';
import { publishRelease } from '../../../contract';
import { callServer } from './api-client';
import { addCheckCommands } from './checks';
import { addMoveCommands } from './moves';
import { overHttp, report } from './output';
import type { Output } from './output';
import { addReportCommands } from './reports';
import { addUpkeepCommands } from './upkeep';

async function readUpload(file: string): Promise<Buffer<ArrayBuffer>> {
  const info = await stat(file).catch(() => undefined);
  if (!info?.isFile()) throw new Error(`There is no file ${file}`);
  if (info.size > MAX_ARCHIVE_BYTES)
    throw new Error(`${file} is over the limit of ${MAX_ARCHIVE_BYTES / 2 ** 20} MB`);
  return readFile(file);
}

export function addReleaseCommands(program: Command, { programDir }: Cli): void {
  const release = program.command('release').description('build, publish, promote and roll back remotes');

  release
    .command('pack <remote>')
    .description('build one remote of this checkout into an archive')
    .requiredOption('--version <version>', "the release's version")
    .requiredOption('--out <file>', 'the archive to write')
    .option('--notes <text>', "what has changed; by default, the subject of the remote's last commit")
    .action(
      (remote: string, { version, out, notes = '' }: { version: string; out: string; notes?: string }) =>
        runInCheckout(programDir, 'release pack', ['pack', remote, version, resolve(out), notes]),
    );

  overHttp(release, 'publish <file>', 'upload an archive, without making it live').action(
    async (file: string, output: Output) => {
      const result = await callServer(publishRelease, await readUpload(file));
      const name = `${result.remote} ${result.version}`;
      const published = `Published ${name}. To make it live: qmc release promote ${name}`;
      const again = `${name} was already published with this content${result.restored ? '; its lost files are restored' : ''}.`;
      report(output, result, result.created ? published : again);
    },
  );

  addCheckCommands(release);
  addMoveCommands(release);
  addReportCommands(release);
  addUpkeepCommands(release);
}
