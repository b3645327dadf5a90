import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statfsSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { delimiter, join } from 'node:path';
import { readPackage, ROOT } from '../workspace';

interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  /** It then takes only the time that the tests leave, and slows none of them. */
  inSpareTime?: boolean;
}

// The tools make much that is short-lived, and run little for long. With every core busy, a large heap, no
// helper threads and a lighter optimiser cost a tenth less.
const NODE_FLAGS = [
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--initial-old-space-size=768',
  '--single-threaded-gc',
  '--no-allocation-site-pretenuring',
  '--max-inlined-bytecode-size=30',
  '--no-flush-bytecode',
];

export async function run(
  command: string,
  args: readonly string[],
  { cwd = ROOT, env, inSpareTime }: RunOptions = {},
): Promise<void> {
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  if (inSpareTime && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const [code] = (await once(child, 'exit')) as [number | null];
  if (code !== 0) throw new Error(`exit code ${String(code)}`);
}

/** Runs a command of an installed package through Node itself, which needs no shell on any system. */
export function runTool(
  packageName: string,
  command: string,
  args: readonly string[],
  options: RunOptions = {},
): Promise<void> {
  const folder = join(options.cwd ?? ROOT, 'node_modules', packageName);
  const { bin } = readPackage(folder);
  return run(
    process.execPath,
    [...NODE_FLAGS, join(folder, String(typeof bin === 'object' ? bin[command] : bin)), ...args],
    options,
  );
}

export function onPath(program: string): string | undefined {
  const files = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => [join(folder, program), join(folder, `${program}.exe`)]);
  return files.find((file) => existsSync(file));
}

const MEMORY_DISK = '/dev/shm';

/**
 * Puts temporary files in memory where there is room, as a store syncs each commit to its disk. No test calls
 * another host, and a company's certificates would double the time of each command's start.
 */
export function testEnvironment(): Record<string, string> {
  const room = existsSync(MEMORY_DISK) ? statfsSync(MEMORY_DISK) : undefined;
  const hasRoom = room && room.bavail * room.bsize > 2 ** 31;
  return { NODE_EXTRA_CA_CERTS: '', ...(hasRoom && { TMPDIR: MEMORY_DISK }) };
}

export type Step = readonly [name: string, work: () => Promise<unknown>];

interface Outcome {
  name: string;
  seconds: number;
  failure?: string;
}

async function runLane(steps: readonly Step[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const [name, work] of steps) {
    const started = Date.now();
    const failure = await work().then(
      () => undefined,
      (error: unknown) => (error instanceof Error ? error.message : String(error)),
    );
    outcomes.push({ name, seconds: Math.round((Date.now() - started) / 1000), failure });
  }
  return outcomes;
}

/** Runs the lanes side by side, and every step of each, even after a failure, so that one run shows all that is wrong. */
export async function runLanes(lanes: readonly (readonly Step[])[]): Promise<void> {
  const outcomes = (await Promise.all(lanes.map(runLane))).flat();
  const lines = outcomes.map(({ name, seconds, failure }) =>
    failure === undefined ? `ok       ${name} (${seconds} s)` : `FAILED   ${name}: ${failure}`,
  );
  console.log(`\n${lines.join('\n')}`);
  const failed = outcomes.filter(({ failure }) => failure !== undefined).map(({ name }) => name);
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}`);
}
