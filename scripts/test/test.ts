import { build } from '../build/build';
import { buildPackage } from '../package/build-package';
import { apps } from '../workspace';
import { runPlaywright } from './browser';
import { jestOnSqlite, staticChecks } from './check';
import { runJest } from './jest';
import { findPostgres, withPostgres } from './postgres';
import { testEnvironment, runLanes } from './steps';
import type { Step } from './steps';

function inBrowser(name: string, args: readonly string[], env?: Record<string, string>): Step {
  return [name, () => build().then(() => runPlaywright(args, env))];
}

/** `npm test -- [app]`. Any other arguments are Playwright's, and run only the journeys that they select. */
export function test(args: string[]): Promise<void> {
  const journeys = (...only: string[]): Step =>
    inBrowser('Journeys', ['--project=journeys', ...only], testEnvironment());
  const [app, ...more] = args;
  if (app === undefined) return runLanes([...staticChecks(), [...jestOnSqlite(), journeys()]]);
  if (more.length > 0 || !apps().includes(app)) return runLanes([[journeys(...args, '--project=servers')]]);
  const folder = `apps/${app}`;
  return runLanes([
    ...staticChecks(folder),
    [...jestOnSqlite(folder), journeys('--project=servers', '--pass-with-no-tests', `${folder}/journeys/`)],
  ]);
}

/** `npm run test:postgres -- [pattern]` */
export async function testOnPostgres(args: string[]): Promise<void> {
  const programs = findPostgres();
  if (!programs) throw new Error("PostgreSQL's server programs (initdb, pg_ctl) are not installed");
  await withPostgres(programs, (url) => runJest([...args, '--selectProjects', 'server'], url));
}

/** `npm run test:tooling`: the scripts, and what developers do in a checkout. */
export function testTooling(): Promise<void> {
  return runLanes([
    [
      ['Scripts', () => runJest(['--selectProjects', 'tooling'])],
      inBrowser('In a checkout', ['--project=tooling']),
    ],
  ]);
}

/** `npm run test:installs`. Apart from `npm test`, as it needs the npm registry and a compiler each time. */
export async function testInstalls(args: string[]): Promise<void> {
  await buildPackage();
  await runPlaywright(['--project=installs', ...args]);
}

/** `npm run test:server -- [pattern]` */
export function testServer(args: string[]): Promise<void> {
  return runJest([...args, '--selectProjects', 'server']);
}
