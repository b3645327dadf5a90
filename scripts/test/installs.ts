import { buildPackage } from '../package/build-package';
import { runPlaywright } from './browser';

/** `npm run test:installs`. Apart from `npm test`, as it needs the npm registry and a compiler each time. */
export async function testInstalls(args: string[]): Promise<void> {
  await buildPackage();
  await runPlaywright(['--project=installs', ...args]);
}
