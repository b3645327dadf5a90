import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';

type Needs<Version> = Partial<
  Record<'dependencies' | 'devDependencies' | 'optionalDependencies', Record<string, Version>>
>;

/** pnpm-lock.yaml, version 9. A snapshot's key is its package's, followed by its patch and peers in brackets. */
export interface LockFile {
  importers: Record<string, Needs<{ version: string }>>;
  packages: Record<string, { resolution: unknown; peerDependenciesMeta?: Record<string, unknown> }>;
  snapshots: Record<string, Needs<string>>;
}

export function readLockFile(root: string): LockFile {
  return load(readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8')) as LockFile;
}

function needsOf<Version>(needs: Needs<Version>): [string, Version][] {
  return Object.entries({ ...needs.dependencies, ...needs.devDependencies, ...needs.optionalDependencies });
}

function keyOf(name: string, version: string): string {
  // An alias has the real package's name in its version.
  return /^@?[^@(:]+@/.test(version) ? version : `${name}@${version}`;
}

function withoutPeers(key: string): string {
  return key.replace(/\((?!patch_hash=).*/, '');
}

/**
 * Describes each package that is named in a folder of the workspace and is locked for it, and all that those depend
 * on: who needs it, and its version and checksum.
 */
export function lockedPackages(
  lock: LockFile,
  namesByFolder: Iterable<readonly [string, ReadonlySet<string>]>,
  { optionalPeers }: { optionalPeers: boolean },
): string[] {
  const keys = new Set<string>();
  const lines: string[] = [];
  function need(by: string, name: string, version: string): void {
    if (name.startsWith('@types/') || version.startsWith('link:')) return;
    const key = keyOf(name, version);
    keys.add(key);
    lines.push(`${by} needs ${name} as ${withoutPeers(key)}`);
  }

  for (const [folder, names] of namesByFolder) {
    for (const [name, { version }] of needsOf(lock.importers[folder] ?? {}))
      if (names.has(name)) need(folder, name, version);
  }
  for (const key of keys) {
    const locked = lock.packages[key.replace(/\(.*/, '')];
    const snapshot = lock.snapshots[key];
    if (!locked || !snapshot) throw new Error(`pnpm-lock.yaml needs ${key}, but has no entry for it`);
    lines.push(`${withoutPeers(key)} is ${JSON.stringify(locked.resolution)}`);
    for (const [name, version] of needsOf(snapshot))
      if (optionalPeers || !locked.peerDependenciesMeta?.[name]) need(withoutPeers(key), name, version);
  }
  return lines;
}
