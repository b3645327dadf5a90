import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PROVIDED_FILE, SHARED_FILES_FILE } from '@qmc/federation/release';
import type { Provided, SharedFiles } from '@qmc/federation/release';
import type { Handle } from '@qmc/server-kit';

export interface ShellPages {
  login: string;
  console: string;
  /** Only for hints, so a build may come without. */
  shared?: SharedFiles;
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

export async function installShell(
  handle: Handle,
  folder: string,
): Promise<{ pages: ShellPages; provided: Provided }> {
  const read = (name: string): Promise<string> => readFile(join(folder, name), 'utf8');
  const shared = await read(SHARED_FILES_FILE)
    .then((text) => JSON.parse(text) as SharedFiles)
    .catch(() => undefined);
  const pages = { login: await read('login.html'), console: await read('console.html'), shared };
  const provided = JSON.parse(await read(PROVIDED_FILE)) as Provided;
  await keepShellAssets(handle, join(folder, 'assets'));
  return { pages, provided };
}
