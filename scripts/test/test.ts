import { join } from 'node:path';
import { build, buildCommand } from '../build/build';
import { buildPackage } from '../package/build-package';
import { apps, ROOT } from '../workspace';
import { runPlaywright } from './browser';
import { jestOnSqlite, staticChecks } from './check';
import { runJest } from './jest';
import { findPostgres, withPostgres } from './postgres';
import { run, runLanes, testEnvironment } from './steps';
import type { Step } from './steps';

const ALL_JOURNEYS = ['--project=journeys', '--project=servers'];

function inBrowser(name: string, args: readonly string[], env?: Record<string, string>): Step {
  return [name, () => build().then(() => runPlaywright(args, env))];
}

/** The checks and Jest, with the build in the time that they leave, and then these journeys. */
async function testAll(folder: string | undefined, selection: readonly string[]): Promise<void> {
  // Jest runs on this part of the build, so it must not change under it.
  await buildCommand();
  const built = run(process.execPath, [join(ROOT, 'scripts/run.js'), 'build'], { inSpareTime: true });
  const journeys: Step = ['Journeys', () => built.then(() => runPlaywright(selection, testEnvironment()))];
  await runLanes([...staticChecks(folder), [['Build', () => built]], [...jestOnSqlite(folder), journeys]]);
}

/** `npm test -- [app]`. Any other arguments are Playwright's, and run only the journeys that they select. */
export function test(args: string[]): Promise<void> {
  const [app, ...more] = args;
  if (app === undefined) return testAll(undefined, ['--project=journeys']);
  if (more.length > 0 || !apps().includes(app))
    return runLanes([[inBrowser('Journeys', [...args, ...ALL_JOURNEYS], testEnvironment())]]);
  return testAll(`apps/${app}`, ['--pass-with-no-tests', `apps/${app}/journeys/`, ...ALL_JOURNEYS]);
}

/** `npm run test:postgres -- [pattern]` */
export async function testOnPostgres(args: string[]): Promise<void> {
  const programs = findPostgres();
  if (!programs) throw new Error("PostgreSQL's server programs (initdb, pg_ctl) are not installed");
  // For the server's own folder too.
  Object.assign(process.env, testEnvironment());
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
