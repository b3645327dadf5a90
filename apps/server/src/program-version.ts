import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MANIFEST_FILE } from '@qmc/federation/release';

/** `<package version>-b<hash>`. Each of these files names the other parts of its build by their hashes. */
export async function programVersion(packageVersion: string, buildDir: string): Promise<string> {
  // A missing part is reported when it is installed, after any fault of the settings.
  const remotes = (await readdir(join(buildDir, 'remotes')).catch(() => []))
    .filter((name) => !name.startsWith('.'))
    .sort();
  const files = [
    fileURLToPath(import.meta.url),
    join(buildDir, 'shell', 'console.html'),
    ...remotes.map((name) => join(buildDir, 'remotes', name, MANIFEST_FILE)),
  ];
  const hash = createHash('sha256');
  for (const file of files) hash.update(await readFile(file).catch(() => ''));
  return `${packageVersion}-b${hash.digest('hex').slice(0, 10)}`;
}
