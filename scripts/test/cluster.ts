import { existsSync } from 'node:fs';
import { build } from '../build/build';
import { runPlaywright } from './browser';
import { findPostgres } from './postgres';
import { onPath, testEnvironment } from './steps';

/** `npm run test:cluster -- [pattern]` */
export async function testCluster(args: string[]): Promise<void> {
  // Debian keeps nginx off an ordinary user's PATH.
  const nginx = [onPath('nginx'), '/usr/sbin/nginx'].find((file) => file !== undefined && existsSync(file));
  const postgres = findPostgres();
  const weed = process.env.QMC_TEST_WEED ?? onPath('weed');
  if (!postgres || !nginx) throw new Error(`${nginx ? "PostgreSQL's server" : 'nginx'} is not installed`);
  if (!weed || !existsSync(weed))
    throw new Error('SeaweedFS is not installed; put weed on the PATH, or name it in QMC_TEST_WEED');
  Object.assign(process.env, { QMC_TEST_NGINX: nginx, QMC_TEST_WEED: weed });
  await build();
  await runPlaywright(['--project=cluster', '--project=servers', ...args], testEnvironment());
}
