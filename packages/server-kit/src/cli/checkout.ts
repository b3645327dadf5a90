import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

const RUNNER = 'scripts/run.js';

function checkoutAround(folder: string): string | undefined {
  if (existsSync(join(folder, RUNNER)) && existsSync(join(folder, 'packages/federation'))) return folder;
  return dirname(folder) === folder ? undefined : checkoutAround(dirname(folder));
}

/** Hands `command` over to a task of the checkout's own tools, which the server does not carry. */
export async function runInCheckout(
  programDir: string,
  command: string,
  task: readonly string[],
): Promise<void> {
  const checkout = checkoutAround(process.cwd()) ?? checkoutAround(programDir);
  if (!checkout) throw new Error(`${command} works on the source; run it inside a checkout`);
  const child = spawn(process.execPath, [join(checkout, RUNNER), ...task], { stdio: 'inherit' });
  const [code] = (await once(child, 'exit')) as [number | null];
  process.exitCode = code ?? 1;
}
