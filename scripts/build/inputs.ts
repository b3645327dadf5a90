import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { appFolder, apps, readPackage, ROOT, SHELL } from '../workspace';
import { lockedPackages } from './locked-packages';
import type { LockFile } from './locked-packages';
import { filesIn, reachedSources } from './reached-sources';

const PRESET = 'packages/federation/src/build/index.ts';
const HOST_MODULE = '@qmc/shared/host';

/** The same for equal sources, wherever the checkout is. */
function hashOf(root: string, paths: readonly string[], facts: readonly string[] = []): string {
  const files = [join(root, 'scripts/build'), ...paths]
    .flatMap(filesIn)
    .map((file) => relative(root, file).replaceAll(sep, '/'));
  const hash = createHash('sha256').update([...new Set(facts)].sort().join('\n'));
  for (const file of [...new Set(files)].sort())
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex').slice(0, 10);
}

/** What webpack reads of a package.json. Its dependencies count only as they are locked. */
function howResolved(root: string, folder: string): string {
  const { type, exports, imports, browser, sideEffects } = readPackage(join(root, folder));
  return JSON.stringify([folder, type, exports, imports, browser, sideEffects]);
}

/**
 * Covers the sources and the locked packages that the app's screens or the build tools reach, and no others.
 * It is part of a bundled remote's version, which another team's change must leave alone.
 */
export function webHash(app: string, lock: LockFile, root = ROOT): string {
  const own = `apps/${app}`;
  const page = reachedSources(root, filesIn(join(root, own, 'web')), app === SHELL ? [] : [HOST_MODULE]);
  const preset = reachedSources(root, [join(root, PRESET)], [HOST_MODULE]);
  // The preset reads the app's antd, whether or not a screen imports it, and tsx runs the preset.
  const libraries = [...page.names, [own, new Set(['antd'])] as const];
  const tools = [...preset.names, ['.', new Set(['tsx'])] as const];
  return hashOf(
    root,
    [...page.files, ...preset.files],
    [
      ...[...page.names.keys(), ...preset.names.keys()].map((folder) => howResolved(root, folder)),
      ...lockedPackages(lock, libraries, { optionalPeers: true }),
      // A tool's optional peers are whatever the workspace happens to hold, such as the server's sharp. The
      // preset names those that it uses.
      ...lockedPackages(lock, tools, { optionalPeers: false }),
    ],
  );
}

export function serverHash(): string {
  const packages = readdirSync(join(ROOT, 'packages')).map((name) => join(ROOT, 'packages', name));
  const parts = ['package.json', 'bundle.ts', 'src', 'server', 'services', 'contract'];
  return hashOf(ROOT, [
    join(ROOT, 'pnpm-lock.yaml'),
    ...[...packages, ...apps().map(appFolder)].flatMap((folder) => parts.map((part) => join(folder, part))),
  ]);
}

export function helpHash(): string {
  return hashOf(ROOT, [join(ROOT, 'docs/staff'), join(ROOT, 'scripts/help')]);
}
