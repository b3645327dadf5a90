import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const DIST = join(ROOT, 'dist');
export const CACHE = join(ROOT, 'node_modules/.cache/qmc');
export const SHELL = 'shell';

export function appFolder(app: string): string {
  return join(ROOT, 'apps', app);
}

export function apps(): string[] {
  return readdirSync(join(ROOT, 'apps'))
    .filter((app) => existsSync(join(appFolder(app), 'package.json')))
    .sort();
}

/** Every app with screens, apart from the shell. A new domain needs no registration here. */
export function remotes(): string[] {
  return apps().filter((app) => app !== SHELL && existsSync(join(appFolder(app), 'web')));
}

export function oneOf(name: string | undefined, known: readonly string[], what: string): string {
  if (name !== undefined && known.includes(name)) return name;
  const problem = name === undefined ? `Name ${what}` : `${JSON.stringify(name)} is not ${what}`;
  throw new Error(`${problem}; there are ${known.join(', ')}`);
}

export interface PackageFile {
  version: string;
  dependencies?: Record<string, string>;
  type?: string;
  exports?: Record<string, string>;
  imports?: unknown;
  browser?: unknown;
  sideEffects?: unknown;
  bin?: string | Record<string, string>;
}

export function readPackage(folder: string): PackageFile {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as PackageFile;
}
