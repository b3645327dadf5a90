import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

const NOTICE_FILE = /^((un)?licen[cs]e|copying|notice|third.?party)|[-_]licen[cs]e(\.txt|\.md)?$/i;
const HEADING = `The files in this folder bundle code and data from the packages below, each under its own licence.
The list has every package that the sources depend on, so it also names some that only take part in the build.`;

interface Manifest {
  name: string;
  version: string;
  license?: unknown;
  licenses?: unknown;
  author?: string | { name?: string };
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

function installedFolder(name: string, from: string): string | undefined {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return realpathSync(folder);
  return dirname(from) === from ? undefined : installedFolder(name, dirname(from));
}

/** The packages in `roots` and all that they need to run, by folder. */
function packagesBelow(roots: readonly string[]): Map<string, Manifest> {
  const folders = new Set(roots);
  const packages = new Map<string, Manifest>();
  for (const folder of folders) {
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
    packages.set(folder, manifest);
    const { dependencies = {}, optionalDependencies = {}, peerDependencies } = manifest;
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies })) {
      const found = installedFolder(name, folder);
      if (found) folders.add(found);
      else if (name in dependencies && !(name in optionalDependencies))
        throw new Error(`${manifest.name} needs ${name}, which is not installed`);
    }
  }
  return packages;
}

function noticeOf(folder: string, { license, licenses, author }: Manifest): string {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map(({ name }) => name)
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8').trim());
  if (texts.length > 0) return texts.join('\n\n');
  const declared = JSON.stringify(license ?? licenses ?? 'no licence');
  const by = typeof author === 'object' ? author.name : author;
  return `Published without a licence file. Its package.json declares ${declared}${by ? `, by ${by}` : ''}.`;
}

/** The bundlers drop comments, so the notices that licences ask to be kept travel in this one text. */
export function licenceNotices(roots: readonly string[]): string {
  const namesByNotice = new Map<string, Set<string>>();
  for (const [folder, manifest] of packagesBelow(roots)) {
    if (manifest.name.startsWith('@qmc/')) continue;
    const notice = noticeOf(folder, manifest);
    const names = namesByNotice.get(notice) ?? new Set();
    namesByNotice.set(notice, names.add(`${manifest.name} ${manifest.version}`));
  }
  const sections = [...namesByNotice].map(
    ([notice, names]) => `${[...names].sort().join('\n')}\n\n${notice}`,
  );
  return `${[HEADING, ...sections.sort()].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}
