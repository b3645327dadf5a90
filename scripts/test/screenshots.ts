import { build } from '../build/build';
import { runPlaywright } from './browser';

/** `npm run screenshots -- [-g title]`. The second build takes the new pictures into the guide. */
export async function screenshots(args: string[]): Promise<void> {
  await build();
  await runPlaywright(['--project=screenshots', ...args]);
  await build();
}
