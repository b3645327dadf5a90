import { join } from 'node:path';
import { serverHash } from './build/inputs';
import { renew } from './build/outputs';
import { bundleServer } from './build/server-bundle';
import { DIST } from './workspace';

/** Builds `qmc` without the shell or any remote, so that publishing one remote waits for no other. */
export async function buildCommand(): Promise<void> {
  await renew({ name: 'the server', folder: join(DIST, 'server'), inputs: serverHash(), make: bundleServer });
}
