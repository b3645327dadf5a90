import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { contentHashOf, readReleaseFolder, REMOTE_NAME } from '@qmc/federation/release';
import type { Release } from '@qmc/federation/release';
import { readSetting, writeSetting } from '@qmc/server-kit';
import type { Context, Handle } from '@qmc/server-kit';
import { promoteBundled } from './move';
import { publish } from './publish';
import { findRelease, readRemotes } from './registry';
import { installShell } from './shell-files';
import type { ShellPages } from './shell-files';
import { damagedFiles, releaseFolder } from './stored-files';
import { flagUnfitReleases } from './unfit';

const BUNDLED_SETTING = 'release.bundled';

/** The version of each remote that came with the program now running. */
export async function bundledVersions({ db }: Context): Promise<Map<string, string>> {
  return new Map(JSON.parse((await readSetting(db, BUNDLED_SETTING)) ?? '[]') as [string, string][]);
}

/** If another machine built the same sources into other bytes, its build stays, as long as its files do. */
async function isStored(handle: Handle, { manifest }: Release): Promise<boolean> {
  const row = await findRelease(handle, manifest);
  if (!row) return false;
  const whole = row.prunedAt === null && (await damagedFiles(handle, row, { thorough: false })).length === 0;
  if (!whole && row.contentHash !== contentHashOf(manifest)) {
    throw new Error(
      `The data folder lacks ${releaseFolder(row)}, and this build differs; put it back, or raise the version in ${row.remote}'s package.json`,
    );
  }
  return whole;
}

async function remotesIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => REMOTE_NAME.test(name));
}

async function install(handle: Handle, folder: string): Promise<{ version: string; live: string }> {
  const release = await readReleaseFolder(folder);
  const { remote, version } = release.manifest;
  if (!(await isStored(handle, release))) await publish(handle, release, { bundled: true });
  return { version, live: await handle.write((context) => promoteBundled(context, remote, version)) };
}

/** Gives a new demo an earlier release to roll back to. Call it before `installBundledBuilds`. */
export async function installDemoReleases(handle: Handle, buildDir: string): Promise<void> {
  const folder = join(buildDir, 'demo');
  for (const remote of await remotesIn(folder)) {
    if ((await readRemotes(handle, remote)).length === 0) await install(handle, join(folder, remote));
  }
}

/**
 * Takes the shell and remotes that came with this program into the store. Safe on every start. The notes
 * are for the operator.
 */
export async function installBundledBuilds(
  handle: Handle,
  buildDir: string,
): Promise<{ pages: ShellPages; notes: string[] }> {
  const pages = await installShell(handle, join(buildDir, 'shell'));
  const bundled: [string, string][] = [];
  const notes: string[] = [];
  for (const remote of await remotesIn(join(buildDir, 'remotes'))) {
    const { version, live } = await install(handle, join(buildDir, 'remotes', remote));
    bundled.push([remote, version]);
    if (live !== version)
      notes.push(
        `${remote} stays on ${live}, which an operator or a rollback chose. For this program's build: qmc release promote ${remote} ${version}`,
      );
  }
  await handle.write(({ db }) => writeSetting(db, BUNDLED_SETTING, JSON.stringify(bundled)));
  return { pages, notes: [...notes, ...(await flagUnfitReleases(handle))] };
}
