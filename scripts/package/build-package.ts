import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from '../build/build';
import { appFolder, apps, DIST } from '../workspace';
import { licenceNotices } from './licences';

/** Makes all that the package holds besides its committed files. */
export async function buildPackage(): Promise<void> {
  await build();
  await writeFile(join(DIST, 'THIRD-PARTY-LICENSES.txt'), licenceNotices(apps().map(appFolder)));
}
