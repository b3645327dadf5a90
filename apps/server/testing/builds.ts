import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installBundledBuilds } from '@qmc/shell/server';
import { writeBuild } from './releases';

/** Does what a program that came with these releases does as it starts, and returns its notes. */
export async function installBuild(store, releases, provided?) {
  const folder = await mkdtemp(join(tmpdir(), 'qmc-test-'));
  try {
    store.catalog.version ??= 'test';
    await writeBuild(folder, releases, provided);
    return (await installBundledBuilds(store.system, folder)).notes;
  } finally {
    await rm(folder, { recursive: true });
  }
}
