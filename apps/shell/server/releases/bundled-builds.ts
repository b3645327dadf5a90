import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { contentHashOf, readReleaseFolder, REMOTE_NAME } from '@qmc/federation/release';
import type { Release } from '@qmc/federation/release';
import type { Handle } from '@qmc/server-kit';
import { promoteBundled } from './move';
import { recordProgram } from './programs';
import type { Program } from './programs';
import { publish } from './publish';
import { findRelease, readRemotes } from './registry';
import { settleReleases } from './settle';
import { installShell } from './shell-files';
import type { ShellPages } from './shell-files';
import { damagedFiles, releaseFolder } from './stored-files';
import { recordStart } from './upgrades';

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

/** Returns its version. */
async function install(handle: Handle, folder: string): Promise<string> {
  const release = await readReleaseFolder(folder);
  if (!(await isStored(handle, release))) await publish(handle, release, { bundled: true });
  return release.manifest.version;
}

/** Gives a new demo an earlier release to roll back to. Call it before `installBundledBuilds`. */
export async function installDemoReleases(handle: Handle, buildDir: string): Promise<void> {
  const folder = join(buildDir, 'demo');
  for (const remote of await remotesIn(folder)) {
    if ((await readRemotes(handle, remote)).length > 0) continue;
    const version = await install(handle, join(folder, remote));
    await handle.write((context) => promoteBundled(context, remote, version));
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
  const { pages, provided } = await installShell(handle, join(buildDir, 'shell'));
  const version = String(handle.catalog.version);
  const bundled: Program['bundled'] = {};
  for (const remote of await remotesIn(join(buildDir, 'remotes')))
    bundled[remote] = await install(handle, join(buildDir, 'remotes', remote));
  await handle.write(async (context) => {
    await recordProgram(context, { version, provided, bundled });
    await recordStart(context, version);
  });
  return { pages, notes: await settleReleases(handle) };
}
