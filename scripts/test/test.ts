import { build } from '../build/build';
import { runPlaywright } from './browser';
import { quickSteps } from './check';
import { runJest } from './jest';
import { findPostgres, withPostgres } from './postgres';
import { runSteps } from './steps';

async function testOnPostgres(): Promise<string | undefined> {
  const programs = findPostgres();
  if (!programs) {
    const reason = "PostgreSQL's server programs (initdb, pg_ctl) are not installed";
    if (process.env.QMC_REQUIRE_POSTGRES) throw new Error(reason);
    return reason;
  }
  await withPostgres(programs, (url) => runJest(['--selectProjects', 'server'], url));
  return undefined;
}

/** `npm test` runs everything. With arguments, it runs only the browser tests that they select. */
export async function test(args: string[]): Promise<void> {
  await build();
  const browser = ['Playwright', () => runPlaywright(['--project=journeys', ...args])] as const;
  await runSteps(
    args.length > 0 ? [browser] : [...quickSteps(), ['Jest, on PostgreSQL', testOnPostgres], browser],
  );
}

export async function bench(args: string[]): Promise<void> {
  await build();
  await runPlaywright(['--project=benchmarks', ...args]);
}
