import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { build } from '../build/build';
import { runPlaywright } from './browser';
import { run } from './steps';
import { unpackCommit } from './unpack-commit';

/** The targets are ratios to this commit. */
const RELEASED = '33d7b66';

/** Kept between runs, and outside the checkout, whose tools would take it for sources. */
async function buildReleased(): Promise<string> {
  const folder = join(homedir(), '.cache/qmc', RELEASED);
  if (!existsSync(folder)) {
    mkdirSync(folder, { recursive: true });
    unpackCommit(RELEASED, folder);
  }
  await run(process.execPath, ['scripts/run.js', 'build'], { cwd: folder });
  return join(folder, 'bin/qmc.js');
}

/** `npm run bench -- [pattern]` */
export async function bench(args: string[]): Promise<void> {
  await build();
  await runPlaywright(['--project=benchmarks', ...args], { QMC_BENCH_RELEASED: await buildReleased() });
}
