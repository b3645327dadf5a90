import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { afterEach } from '@jest/globals';
import { restoreBackup, writeBackup } from '@qmc/logs-dictionaries/server';
import { modules as allModules } from '../src/modules';
import { emptyStore } from './empty-store';
import { TestServer } from './test-server';

/** SQLite, and also PostgreSQL in the run that has one. */
export const ENGINES = ['SQLite', ...(process.env.QMC_TEST_DATABASE_URL ? ['PostgreSQL'] : [])];

export async function backupOf({ store }) {
  let content;
  await writeBackup(store.system, async (chunks) => void (content = await buffer(chunks)));
  return content;
}

/** Further stores for the tests of a file, each with a server that is not started yet. */
export function useSpareServers() {
  const made = [];
  afterEach(async () => {
    for (const server of made.splice(0)) {
      if (server.app) await server.stop();
      await server.location.remove();
    }
  });
  return async (engine = ENGINES.at(-1)) => {
    const server = Object.assign(new TestServer(), {
      location: { ...(await emptyStore()), ...(engine === 'SQLite' && { databaseUrl: undefined }) },
      restore: (content, modules = allModules) =>
        restoreBackup(server.location, modules, async () => Readable.from([content])),
    });
    made.push(server);
    return server;
  };
}

/** Loses the server's store, and starts it on a restored one. Tokens from before the backup go on working. */
export async function restoreInPlace(server, content, isPlanned = false) {
  await server.stop();
  const [lost, next] = [server.location, await emptyStore()];
  // Removed after the test, as its snapshot has a connection to it until then.
  server.location = { ...next, remove: () => Promise.all([lost.remove(), next.remove()]) };
  await restoreBackup(server.location, allModules, async () => Readable.from([content]), isPlanned);
  await server.start();
}
