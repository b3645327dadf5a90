import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { HOST_VERSION } from '@qmc/shared/host-version';
import { HOST_MODULE } from '../runtime';

/** Each library module that the shell provides, by the name that remotes import it under. */
const LIBRARY_MODULES = {
  react: ['react', 'react/jsx-runtime'],
  'react-dom': ['react-dom'],
  dayjs: ['dayjs'],
};

function resolveFrom(folder: string, request: string): string {
  return createRequire(join(folder, 'package.json')).resolve(request);
}

function installedVersion(folder: string, name: string): string {
  const text = readFileSync(resolveFrom(folder, `${name}/package.json`), 'utf8');
  return (JSON.parse(text) as { version: string }).version;
}

/** The folder of every component that antd exports, read from antd so that none is forgotten. */
export function antdComponents(appFolder: string): string[] {
  const index = readFileSync(resolveFrom(appFolder, 'antd/es/index.js'), 'utf8');
  return [...index.matchAll(/export \{ default as \w+ \} from '\.\/([\w-]+)'/g)].map((match) =>
    String(match[1]),
  );
}

/**
 * The installed version of each module that the shell provides. Keep the list short: built remotes depend
 * on every entry for good.
 */
export function sharedVersions(appFolder: string): Record<string, string> {
  const antdFolder = join(resolveFrom(appFolder, 'antd/package.json'), '..');
  const libraries = { ...LIBRARY_MODULES, antd: antdComponents(appFolder).map((name) => `antd/es/${name}`) };
  const versions = Object.entries(libraries).flatMap(([library, modules]) => {
    const version = installedVersion(antdFolder, library);
    return modules.map((name) => [name, version] as const);
  });
  return { ...Object.fromEntries(versions), [HOST_MODULE]: HOST_VERSION };
}

/** A patch release adds nothing that a remote could need, so any patch of the minor version will do. */
export function rangeFor(version: string): string {
  return `^${version.split('.').slice(0, 2).join('.')}.0`;
}
