import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { apps, CACHE, oneOf, ROOT } from '../workspace';
import { runJest } from './jest';
import { runSteps, runTool } from './steps';
import type { Step } from './steps';

const SOURCE_FOLDERS = ['apps', 'packages', 'scripts', 'bin'];

const SMOKE_PROJECT = 'apps/e2e/smoke';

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
  await runTool('typescript', 'tsc', ['--project', project]);
}

/** The checks that need neither a build nor a browser, for one folder or for everything. */
export function quickSteps(folder?: string): Step[] {
  const sources = folder ? [folder] : SOURCE_FOLDERS;
  // The browser tests are all that this app holds, and Playwright's are not type-checked.
  const hasSource = folder !== 'apps/e2e';
  // A project of its own, as Cypress declares globals.
  const smokeTypes: Step = [
    'Types of the smoke suite',
    () => runTool('typescript', 'tsc', ['--project', SMOKE_PROJECT]),
  ];
  const deadCode: Step = ['Dead code', () => runTool('knip', 'knip', ['--no-progress'])];
  const interfaces: Step = [
    'API and host interface',
    async () => (await import('../api/api')).api(['--check']),
  ];
  return [
    [
      'Format',
      () => runTool('prettier', 'prettier', ['--check', '--cache', '--log-level', 'warn', folder ?? '.']),
    ],
    ['ESLint', () => runTool('eslint', 'eslint', ['--max-warnings', '0', folder ?? '.'])],
    ...(hasSource ? [['Types', () => checkTypes(sources)] as const] : []),
    ...(!folder || !hasSource ? [smokeTypes] : []),
    ['Import rules', () => runTool('dependency-cruiser', 'depcruise', sources)],
    ...(folder ? [] : [deadCode, interfaces]),
    ['Jest, on SQLite', () => runJest(folder ? ['--passWithNoTests', `${folder}/`] : [])],
  ];
}

/** `npm run check -- [app]` */
export function check([app]: string[]): Promise<void> {
  return runSteps(quickSteps(app && `apps/${oneOf(app, apps(), 'an app')}`));
}

export function format(): Promise<void> {
  return runTool('prettier', 'prettier', ['--write', '--cache', '--log-level', 'warn', '.']);
}
