import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { CACHE, ROOT } from '../workspace';

/** Starts the built server on demo data. Its sign-in links are printed with the development server's address. */
export function startDemoServer(shownOrigin: string): Promise<string> {
  const child = spawn(process.execPath, [join(ROOT, 'bin/qmc.js'), 'serve', '--demo', '--port', '0'], {
    // A store of its own, whatever the shell has exported and whichever demo is running.
    env: {
      QMC_LOG_LEVEL: 'warn',
      ...process.env,
      QMC_DATA_DIR: join(CACHE, 'dev-data'),
      QMC_DATABASE_URL: '',
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.once('exit', () => child.kill());
  return new Promise((resolve, reject) => {
    let origin: string | undefined;
    child.once('exit', () => reject(new Error('The demo server did not start')));
    createInterface(child.stdout).on('line', (line) => {
      if (origin) console.log(line.replace(origin, shownOrigin));
      origin ??= /^qmc is serving (\S+)/.exec(line)?.[1];
      if (origin) resolve(origin);
    });
  });
}
