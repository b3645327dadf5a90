import { runTool } from './steps';

/** Server tests use SQLite unless `databaseUrl` names a PostgreSQL server. */
export function runJest(args: readonly string[], databaseUrl = ''): Promise<void> {
  // Each test builds a server and drops it, which a larger young generation collects more cheaply.
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --max-semi-space-size=64`;
  return runTool('jest', 'jest', args, { env: { QMC_TEST_DATABASE_URL: databaseUrl, NODE_OPTIONS } });
}
