import { mkdir, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buildRemote } from '@qmc/federation/build';
import { VERSION, writeArchive } from '@qmc/federation/release';
import { appFolder, oneOf, remotes } from '../workspace';

/** The work of `qmc release pack`. It leaves dist/ alone. */
export async function pack([name, version = '', out = '']: string[]): Promise<void> {
  const remote = oneOf(name, remotes(), 'a remote of this checkout');
  if (!VERSION.test(version)) {
    throw new Error(
      `${JSON.stringify(version)} is not a version; use up to 64 letters, digits and . _ + -, as in 1.2.0`,
    );
  }
  if ((await stat(out).catch(() => undefined))?.isDirectory())
    throw new Error(`--out must name a file, and ${out} is a folder`);

  const archive = await writeArchive(await buildRemote(appFolder(remote), version));
  await mkdir(dirname(out), { recursive: true });
  await writeFile(out, archive);
  console.log(`Packed ${remote} ${version} into ${out} (${Math.ceil(archive.length / 1000)} kB).`);
}
