// Behind every root npm script. Plain JavaScript without dependencies, because it is what installs them.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { install } from './install.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const [task = '', ...args] = process.argv.slice(2);

async function run() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Node 20.19 or later is needed, and this is ${process.version}`);
  }
  if (task !== 'start') {
    install(root);
    (await import('tsx/esm/api')).register();
    await (await import('./tasks.ts')).runTask(task, args);
    return;
  }
  // The build gets a process of its own, so that the server does not keep its memory.
  const build = spawnSync(process.execPath, [fileURLToPath(import.meta.url), 'build'], { stdio: 'inherit' });
  if (build.status !== 0) process.exit(build.status ?? 1);
  process.argv.splice(2, 1, 'serve');
  await import('../bin/qmc.js');
}

await run().catch((/** @type {unknown} */ error) => {
  console.error(`qmc: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
