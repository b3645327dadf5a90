import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

export interface Output {
  name: string;
  folder: string;
  /** A hash of all that it is made from. */
  inputs: string;
  make: () => Promise<ReadonlyMap<string, Buffer>>;
}

/** Makes an output again if its inputs have changed, and says whether it did. A failure leaves the old one. */
export async function renew({ name, folder, inputs, make }: Output): Promise<boolean> {
  const stamp = join(dirname(folder), `.${basename(folder)}.inputs`);
  if (existsSync(folder) && (await readFile(stamp, 'utf8').catch(() => '')) === inputs) return false;

  console.log(`Building ${name}…`);
  const files = await make();
  const { writeFolder } = await import('@qmc/federation/release');
  await mkdir(dirname(folder), { recursive: true });
  const draft = await mkdtemp(join(dirname(folder), '.draft-'));
  try {
    await writeFolder(join(draft, 'new'), files);
    await rm(stamp, { force: true });
    await rm(folder, { recursive: true, force: true });
    await rename(join(draft, 'new'), folder);
    await writeFile(stamp, inputs);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return true;
}
