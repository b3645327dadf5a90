import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { appFolder, apps, readPackage, ROOT } from '../workspace';

const COMMON = ['pnpm-lock.yaml', 'scripts/build'].map((path) => join(ROOT, path));

function filesIn(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !/^\.|\.test\.tsx?$/.test(name));
  return names.flatMap((name) => filesIn(join(path, name)));
}

/** The same for equal sources, wherever the checkout is. */
function hashOf(paths: Iterable<string>): string {
  const files = [...COMMON, ...paths]
    .flatMap(filesIn)
    .map((file) => relative(ROOT, file).replaceAll(sep, '/'));
  const hash = createHash('sha256');
  for (const file of [...new Set(files)].sort())
    hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex').slice(0, 10);
}

/** Covers only what the app's screens can import, so one team's change does not rebuild another's remote. */
export function webHash(app: string): string {
  const own = appFolder(app);
  const folders = new Set([own, join(ROOT, 'packages/federation')]);
  for (const folder of folders) {
    for (const name of Object.keys(readPackage(folder).dependencies ?? {})) {
      const short = /^@qmc\/(?!server-kit$|database$|worker-process$)(.+)/.exec(name)?.[1];
      if (short) folders.add(apps().includes(short) ? appFolder(short) : join(ROOT, 'packages', short));
    }
  }
  const parts = [...folders].flatMap((folder) =>
    ['package.json', 'src', 'contract'].map((part) => join(folder, part)),
  );
  return hashOf([join(own, 'web'), join(ROOT, 'packages/records/web'), ...parts]);
}

export function serverHash(): string {
  const packages = readdirSync(join(ROOT, 'packages')).map((name) => join(ROOT, 'packages', name));
  const parts = ['package.json', 'bundle.ts', 'src', 'server', 'services', 'contract'];
  return hashOf(
    [...packages, ...apps().map(appFolder)].flatMap((folder) => parts.map((part) => join(folder, part))),
  );
}
