import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { removeStore } from './empty-store';

export default async function tearDown() {
  const folder = process.env.QMC_TEST_ORIGINALS;
  for (const note of await readdir(folder))
    await removeStore(JSON.parse(await readFile(join(folder, note), 'utf8')));
  await rm(folder, { recursive: true });
}
