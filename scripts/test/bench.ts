import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from '../build/build';
import { runPlaywright } from './browser';
import { run } from './steps';
import { OTHER_COMMITS, unpackCommit } from './unpack-commit';

/** The targets are ratios to this commit. */
const RELEASED = '33d7b66';

/** It is kept between runs. */
async function buildReleased(): Promise<string> {
  const folder = join(OTHER_COMMITS, RELEASED);
  if (!existsSync(folder)) unpackCommit(RELEASED, folder);
  await run(process.execPath, ['scripts/run.js', 'build'], { cwd: folder });
  return join(folder, 'bin/qmc.js');
}

/** `npm run bench -- [pattern]` */
export async function bench(args: string[]): Promise<void> {
  await build();
  await runPlaywright(['--project=benchmarks', ...args], { QMC_BENCH_RELEASED: await buildReleased() });
}
