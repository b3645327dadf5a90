// npm runs this before it packs the checkout, and in the clone that it makes of a git URL.
import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';

// npm hands its flags down as variables, and these would make pnpm install elsewhere, everything or nothing.
const OUTER_FLAGS = /^npm_config_(global|location|prefix|force|dry_run|json|omit|include|save|package_lock)/i;

// pnpm runs it after every install, including the one that the build starts.
const { npm_execpath: manager = '', npm_command: command } = process.env;
if (!basename(manager).startsWith('pnpm') || command === 'pack') {
  const runner = fileURLToPath(new URL('../run.js', import.meta.url));
  const { status } = spawnSync(process.execPath, [runner, 'package'], {
    // Standard output is npm's: scripts read the tarball's name from it.
    stdio: ['ignore', process.stderr, process.stderr],
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name))),
  });
  process.exitCode = status ?? 1;
}
