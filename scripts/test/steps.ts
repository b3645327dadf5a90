import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { readPackage, ROOT } from '../workspace';

interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
}

export async function run(
  command: string,
  args: readonly string[],
  { cwd = ROOT, env }: RunOptions = {},
): Promise<void> {
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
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
    [join(folder, String(typeof bin === 'object' ? bin[command] : bin)), ...args],
    options,
  );
}

export function onPath(program: string): string | undefined {
  const files = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => [join(folder, program), join(folder, `${program}.exe`)]);
  return files.find((file) => existsSync(file));
}

/** A step that resolves with a string was skipped, for that reason. */
export type Step = readonly [name: string, work: () => Promise<unknown>];

/** Runs every step, even after a failure, so that one run shows all that is wrong. */
export async function runSteps(steps: readonly Step[]): Promise<void> {
  const summary: string[] = [];
  const failed: string[] = [];
  for (const [name, work] of steps) {
    console.log(`\n== ${name}`);
    const started = Date.now();
    try {
      const skipped = await work();
      const seconds = Math.round((Date.now() - started) / 1000);
      summary.push(
        typeof skipped === 'string' ? `skipped  ${name}: ${skipped}` : `ok       ${name} (${seconds} s)`,
      );
    } catch (error) {
      failed.push(name);
      summary.push(`FAILED   ${name}: ${error instanceof Error ? error.message : String(error)}`);
    }
  }
  console.log(`\n${summary.join('\n')}`);
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}`);
}
