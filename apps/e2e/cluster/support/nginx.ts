import { chmod, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../support/qmc';
import { startDaemon } from './daemon';
import { isListening, newPort } from './network';

/** Runs a file of docker/, with only its addresses and its folder replaced. */
export async function startNginx(name: string, [first, second]: { port: number }[]) {
  const folder = await mkdtemp(join(tmpdir(), 'qmc-nginx-'));
  // Started by root, its workers are nobody.
  await chmod(folder, 0o755);
  const port = await newPort();
  const replacements = {
    ' /tmp/': ` ${folder}/`,
    'listen 8080': `listen 127.0.0.1:${port}`,
    'qmc1:8080': `127.0.0.1:${first.port}`,
    'qmc2:8080': `127.0.0.1:${second.port}`,
  };
  let text = await readFile(join(ROOT, 'docker', name), 'utf8');
  for (const [from, to] of Object.entries(replacements)) {
    if (!text.includes(from)) throw new Error(`docker/${name} no longer has "${from}"`);
    text = text.replaceAll(from, to);
  }
  await writeFile(join(folder, name), text);
  const args = ['-p', folder, '-c', name, '-e', 'stderr', '-g', 'daemon off;'];
  const stop = await startDaemon(process.env.QMC_TEST_NGINX, args, folder, () => isListening(port));
  return {
    port,
    async stop() {
      await stop('SIGTERM');
      await rm(folder, { recursive: true });
    },
  };
}
