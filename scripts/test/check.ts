import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { apps, CACHE, oneOf, ROOT } from '../workspace';
import { folderCycles } from './folder-cycles';
import type { ImportingFile } from './folder-cycles';
import { runJest } from './jest';
import { run, runLanes, runTool } from './steps';
import type { Step } from './steps';

const SOURCE_FOLDERS = ['apps', 'packages', 'scripts', 'bin'];

const SMOKE_PROJECT = 'apps/e2e/smoke';

/**
 * With TypeScript 7, which takes an eighth of the time. ESLint's parser and the host report need the API of 6,
 * which is at the root.
 */
function compile(project: string): Promise<void> {
  const compiler = join(ROOT, 'scripts/node_modules/typescript-native/bin/tsc');
  return run(process.execPath, [compiler, '--project', project], { inSpareTime: true });
}

async function checkTypes(folders: readonly string[]): Promise<void> {
  const project = join(CACHE, `tsconfig.${folders.join('-').replaceAll('/', '-')}.json`);
  const config = {
    extends: join(ROOT, 'tsconfig.base.json'),
    compilerOptions: { incremental: true },
    include: folders.map((folder) => join(ROOT, folder)),
    files: [],
  };
  await mkdir(CACHE, { recursive: true });
  await writeFile(project, JSON.stringify(config));
  await compile(project);
}

async function checkImports(folders: readonly string[]): Promise<void> {
  const report = join(CACHE, `imports.${folders.join('-').replaceAll('/', '-')}.json`);
  await mkdir(CACHE, { recursive: true });
  const args = [...folders, '--output-type', 'json', '--output-to', report];
  await runTool('dependency-cruiser', 'depcruise', args, { inSpareTime: true });
  await runTool('dependency-cruiser', 'depcruise-fmt', ['--exit-code', report], { inSpareTime: true });
  const { modules } = JSON.parse(await readFile(report, 'utf8')) as { modules: ImportingFile[] };
  const cycles = folderCycles(modules);
  if (cycles.length > 0) throw new Error(`folders import each other\n${cycles.join('\n')}`);
}

/** Two lanes of the checks that run no test, for one app's folder or for everything. */
export function staticChecks(folder?: string): Step[][] {
  const sources = folder ? [folder] : SOURCE_FOLDERS;
  const tool = (name: string, packageName: string, command: string, ...args: string[]): Step => [
    name,
    () => runTool(packageName, command, args, { inSpareTime: true }),
  ];
  const cached = (name: string): string[] => ['--cache', '--cache-location', join(CACHE, name)];
  // The browser tests are all that this app holds, and Playwright's are not type-checked.
  const hasSource = folder !== 'apps/e2e';
  // A project of its own, as Cypress declares globals.
  const smokeTypes: Step = ['Types of the smoke suite', () => compile(SMOKE_PROJECT)];
  const typedRules = tool('Oxlint', 'oxlint', 'oxlint', folder ?? '.');
  const ofTheWhole: Step[] = [
    tool('Dead code', 'knip', 'knip', '--no-progress', ...cached('knip')),
    ['API and host interface', async () => (await import('../api/api')).api(['--check'])],
  ];
  return [
    [tool('ESLint', 'eslint', 'eslint', '--max-warnings', '0', ...cached('eslint'), folder ?? '.')],
    [
      ...(hasSource ? [['Types', () => checkTypes(sources)] as const, typedRules] : []),
      ...(!folder || !hasSource ? [smokeTypes] : []),
      tool('Format', 'oxfmt', 'oxfmt', '--check', folder ?? '.'),
      ['Import rules', () => checkImports(sources)],
      ...(folder ? [] : ofTheWhole),
    ],
  ];
}

export function jestOnSqlite(folder?: string): Step[] {
  if (folder)
    return [['Jest', () => runJest(['--passWithNoTests', `${folder}/`, '--ignoreProjects', 'tooling'])]];
  // A worker that holds the console as well as the server runs the server's tests a tenth slower.
  return ['unit', 'server', 'screens'].map((name) => [
    `Jest, ${name} tests`,
    () => runJest(['--selectProjects', name]),
  ]);
}

/** `npm run check -- [app]` */
export function check([app]: string[]): Promise<void> {
  const folder = app && `apps/${oneOf(app, apps(), 'an app')}`;
  return runLanes([...staticChecks(folder), jestOnSqlite(folder)]);
}

export function format(): Promise<void> {
  return runTool('oxfmt', 'oxfmt', ['.']);
}
