import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { contentHashOf, readReleaseFolder, REMOTE_NAME } from '@qmc/federation/release';
import type { Release } from '@qmc/federation/release';
import type { Handle } from '@qmc/server-kit';
import { promoteBundled } from './move';
import { publish, releaseFolder } from './publish';
import { findRelease, manifestOf } from './read-releases';

export interface ShellPages {
  login: string;
  console: string;
}

/** A bundled build that is published but not live, because an operator chose another. */
export interface HeldBack {
  remote: string;
  bundled: string;
  live: string;
}

/** Keeps every shell file ever served, so a tab opened before an upgrade still finds its chunks. */
async function keepShellAssets({ files }: Handle, folder: string): Promise<void> {
  const keep = async (name: string): Promise<void> => {
    if (!(await files.has(`assets/${name}`)))
      await files.write(`assets/${name}`, await readFile(join(folder, name)));
  };
  const names = await readdir(folder);
  const AT_ONCE = 16;
  for (let i = 0; i < names.length; i += AT_ONCE) await Promise.all(names.slice(i, i + AT_ONCE).map(keep));
}

/** If another machine built the same sources into other bytes, its build stays, as long as its files do. */
async function isStored(handle: Handle, { manifest }: Release): Promise<boolean> {
  const row = await findRelease(handle, manifest.remote, manifest.version);
  if (!row) return false;
  const paths = Object.keys(manifestOf(row).files);
  const whole = (
    await Promise.all(paths.map((path) => handle.files.has(`${releaseFolder(row)}/${path}`)))
  ).every(Boolean);
  if (!whole && row.contentHash !== contentHashOf(manifest)) {
    throw new Error(
      `The data folder lacks ${releaseFolder(row)}, and this build differs; put it back, or raise the version in ${row.remote}'s package.json`,
    );
  }
  return whole;
}

/** Takes the shell and remotes that came with this program into the store. Safe on every start. */
export async function installBundledBuilds(
  handle: Handle,
  buildDir: string,
): Promise<{ pages: ShellPages; heldBack: HeldBack[] }> {
  const page = (name: string): Promise<string> => readFile(join(buildDir, 'shell', `${name}.html`), 'utf8');
  const pages = { login: await page('login'), console: await page('console') };
  await keepShellAssets(handle, join(buildDir, 'shell/assets'));

  const heldBack: HeldBack[] = [];
  for (const folder of await readdir(join(buildDir, 'remotes'))) {
    if (!REMOTE_NAME.test(folder)) continue;
    const release = await readReleaseFolder(join(buildDir, 'remotes', folder));
    const { remote, version } = release.manifest;
    if (!(await isStored(handle, release))) await publish(handle, release, { bundled: true });
    const live = await handle.write((context) => promoteBundled(context, remote, version));
    if (live !== version) heldBack.push({ remote, bundled: version, live });
  }
  return { pages, heldBack };
}
