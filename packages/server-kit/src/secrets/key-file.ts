import { randomUUID } from 'node:crypto';
import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newSecret } from './random';

/** In the data folder. It must stay out of backups, or they would hold the secrets in the clear. */
export const KEY_FILE = 'secret.key';

function unless(code: string): (error: unknown) => undefined {
  return (error) => {
    if ((error as NodeJS.ErrnoException).code !== code) throw error;
    return undefined;
  };
}

export async function readKeyFile(dataDir: string): Promise<string | undefined> {
  return (await readFile(join(dataDir, KEY_FILE), 'utf8').catch(unless('ENOENT')))?.trim();
}

/** A link never replaces a file, so of several processes that start at once, all end up with one key. */
export async function createKeyFile(dataDir: string): Promise<string> {
  const path = join(dataDir, KEY_FILE);
  const draft = `${path}.${randomUUID()}.part`;
  try {
    await writeFile(draft, `${newSecret()}\n`, { mode: 0o600, flush: true });
    await link(draft, path).catch(unless('EEXIST'));
  } finally {
    await rm(draft, { force: true });
  }
  return (await readFile(path, 'utf8')).trim();
}
