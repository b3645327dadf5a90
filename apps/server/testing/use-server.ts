import { afterAll, afterEach, beforeAll, beforeEach } from '@jest/globals';
import { fillDemo } from '../src/demo';
import { modules as allModules } from '../src/modules';
import { emptyStore } from './empty-store';
import { migratedStore, originalStore } from './worker/originals';
import { takeSnapshot } from './snapshot';
import { TestServer } from './test-server';

/** Gives each test of the file `server` on a store that stands as the original does. */
export function serveCopies(server, { modules = allModules, original, isShared = true }) {
  let shared;

  async function discard() {
    if (server.app) await server.stop();
    await shared?.snapshot.remove();
    await server.location?.remove();
    shared = server.location = undefined;
  }

  beforeEach(async () => {
    if (shared) {
      await shared.snapshot.restore();
      server.admin = shared.admin;
    } else {
      server.location = await emptyStore(await original());
      await server.open(modules);
      if (isShared)
        shared = { app: server.app, admin: server.admin, snapshot: await takeSnapshot(server.location) };
    }
    // Anew for each test, so that no job outlives its test, and no timed task comes sooner than after a start.
    server.startWork();
  });
  afterEach(async () => {
    await server.stopWork();
    const isIntact = shared && shared.app === server.app && (await shared.snapshot.isRestorable());
    if (!isIntact) await discard();
  });
  afterAll(discard);
  return server;
}

/** One server for the file, whose store is empty at the start of each test. After a restart, the next test gets another. */
export function useServer(extraModules = []) {
  if (extraModules.length === 0)
    return serveCopies(new TestServer(), { original: () => originalStore('empty') });
  const modules = [...allModules, ...extraModules];
  let original;
  beforeAll(async () => {
    original = await migratedStore(modules);
  });
  afterAll(() => original.remove());
  return serveCopies(new TestServer(), { modules, original: () => original });
}

/** A new server for each test, for what a server keeps in memory: its counters, its rate limit and its port. */
export function useOwnServer() {
  return serveCopies(new TestServer(), { original: () => originalStore('empty'), isShared: false });
}

/** As `useServer`, with the demo's data. */
export function useDemoServer() {
  return serveCopies(new TestServer(), { original: () => originalStore('filled', fillDemo) });
}
