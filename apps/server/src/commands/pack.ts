import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const RUNNER = 'scripts/run.js';

function checkoutAround(folder: string): string | undefined {
  if (existsSync(join(folder, RUNNER)) && existsSync(join(folder, 'packages/federation'))) return folder;
  return dirname(folder) === folder ? undefined : checkoutAround(dirname(folder));
}

/** Hands over to the checkout's own build tools, which the server does not carry. */
export async function pack(
  programDir: string,
  remote: string,
  { version, out }: { version: string; out: string },
): Promise<void> {
  const checkout = checkoutAround(process.cwd()) ?? checkoutAround(programDir);
  if (!checkout) throw new Error('release pack builds from source; run it inside a checkout');
  const child = spawn(process.execPath, [join(checkout, RUNNER), 'pack', remote, version, resolve(out)], {
    stdio: 'inherit',
  });
  const [code] = (await once(child, 'exit')) as [number | null];
  process.exitCode = code ?? 1;
}
