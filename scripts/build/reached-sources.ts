import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { readPackage } from '../workspace';

// Any string that could name a module, and not only imports: assets and loaders are named in calls.
const REQUEST = /(?<=['"`])(\.\.?\/|[@\w])[\w@./\u0080-\uffff-]*(?=['"`?$])|(?<=from ['"])\.\.?(?=['"])/g;
const TYPES_ONLY = /^(import|export) type [^;=]+ from '[^']+';/gm;
const ENDINGS = ['', '.ts', '.tsx', '.js', '/index.ts', '/index.tsx'];
const TEXT = /\.([cm]?[jt]sx?|css|ejs)$/;

interface Reached {
  files: Set<string>;
  /** By the folder of each workspace package with a reached file, the names that may be libraries. */
  names: Map<string, Set<string>>;
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Without tests and hidden files. */
export function filesIn(path: string): string[] {
  if (!existsSync(path)) return [];
  if (isFile(path)) return [path];
  const names = readdirSync(path).filter((name) => !/^\.|\.test\.tsx?$/.test(name));
  return names.flatMap((name) => filesIn(join(path, name)));
}

function localFiles(from: string, request: string, isComputed: boolean): string[] {
  const path = join(dirname(from), request);
  // For import(`./locales/${name}`), webpack takes the whole folder.
  if (isComputed) return filesIn(request.endsWith('/') ? path : dirname(path));
  return ENDINGS.map((ending) => join(path + ending)).filter(isFile);
}

function exportedFiles(root: string, request: string): string[] {
  const [, name = '', ...path] = request.split('/');
  return ['apps', 'packages'].flatMap((kind) => {
    const folder = join(root, kind, name);
    if (!existsSync(join(folder, 'package.json'))) return [];
    const file = readPackage(folder).exports?.[['.', ...path].join('/')];
    return file ? [join(folder, file)] : [];
  });
}

/** The workspace's files that `entries` lead to, except by way of the modules in `external`. */
export function reachedSources(root: string, entries: string[], external: readonly string[]): Reached {
  const files = new Set(entries);
  const names = new Map<string, Set<string>>();
  for (const file of files) {
    const folder = relative(root, file).split(sep).slice(0, 2).join('/');
    const named = names.get(folder) ?? new Set();
    names.set(folder, named);
    const text = TEXT.test(file) ? readFileSync(file, 'utf8').replace(TYPES_ONLY, '') : '';
    for (const { 0: request, index } of text.matchAll(REQUEST)) {
      if (external.includes(request)) continue;
      if (request.startsWith('.')) {
        const isComputed = text.startsWith('${', index + request.length);
        for (const found of localFiles(file, request, isComputed)) files.add(found);
      } else if (request.startsWith('@qmc/')) {
        for (const found of exportedFiles(root, request)) files.add(found);
      } else named.add(request.split('/', request.startsWith('@') ? 2 : 1).join('/'));
    }
  }
  return { files, names };
}
