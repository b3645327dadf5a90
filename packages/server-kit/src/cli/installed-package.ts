import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Follows links, also for a folder that is yet to be made. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/** Refuses a data folder in the node_modules that holds the program. A checkout is in none. */
export function outsidePackage(dataDir: string): string {
  const parts = realPath(fileURLToPath(import.meta.url)).split(sep);
  const packages = parts.slice(0, parts.indexOf('node_modules') + 1).join(sep);
  if (packages && [dataDir, realPath(dataDir)].some((path) => (path + sep).startsWith(packages + sep))) {
    throw new Error(
      `The data folder ${dataDir} is inside ${packages}, where an upgrade would delete it. Choose another with QMC_DATA_DIR`,
    );
  }
  return dataDir;
}
