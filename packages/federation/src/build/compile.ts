import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import webpack from 'webpack';
import type { Compilation, Configuration } from 'webpack';
import { readFolder } from '../release';

/** Runs webpack once and returns what it made, leaving nothing on disk. */
export async function compile(
  config: Configuration,
): Promise<{ files: Map<string, Buffer>; compilation: Compilation }> {
  const path = await mkdtemp(join(tmpdir(), 'qmc-build-'));
  const compiler = webpack({ ...config, output: { ...config.output, path } });
  try {
    const stats = await promisify(compiler.run.bind(compiler))();
    if (!stats || stats.hasErrors()) throw new Error(stats?.toString('errors-only'));
    if (stats.hasWarnings()) console.warn(stats.toString('errors-warnings'));
    return { files: await readFolder(path), compilation: stats.compilation };
  } finally {
    await promisify(compiler.close.bind(compiler))();
    await rm(path, { recursive: true, force: true });
  }
}
