import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach } from '@jest/globals';
import { joinIds } from '@qmc/contract';
import {
  addRecord,
  createApiToken,
  createHttp,
  findAccount,
  hashPassword,
  openStore,
  timestamp,
} from '@qmc/server-kit';
import { recordProvided, serveConsole } from '@qmc/shell/server';
import { account, role, unit } from '@qmc/users-roles/contract';
import { modules as allModules } from '../src/modules';
import { Browser, Client } from './clients';
import { emptyStore } from './empty-store';
import { PROVIDED } from './releases';

export class TestServer {
  location;
  store;
  app;
  /** Holds an API token of the first account. */
  admin;

  async start(modules = allModules) {
    this.store = await openStore(this.location, modules, { isServer: true });
    this.app = await createHttp(this.store, { logger: false });
    serveConsole(this.app, this.store, { login: 'the login page', console: 'the console page' });
    this.admin = await this.clientOf('admin');
  }

  async stop() {
    await this.app.close();
    await this.store.close();
    this.app = undefined;
  }

  get db() {
    return this.store.system.db;
  }

  write(work) {
    return this.store.system.write(work);
  }

  rows(table) {
    return this.db.selectFrom(table).selectAll().execute();
  }

  get visitor() {
    return new Client(this);
  }

  browser(address) {
    return new Browser(this, address);
  }

  async clientOf(login) {
    const owner = await findAccount(this.db, { login });
    return new Client(
      this,
      await this.write((context) => createApiToken(context, owner, { name: 'test', days: 1 })),
    );
  }

  /** Adds an account, and returns a client with its token. */
  async addAccount(login, { roles = [], unitId = 'root', password } = {}) {
    const passwordHash = password && (await hashPassword(password));
    await this.write(async (context) => {
      const { id } = await addRecord(context, account, {
        login,
        name: `示例${login}`,
        roleIds: joinIds(roles),
        unitId,
      });
      if (password)
        await context.db
          .updateTable('account')
          .set({ passwordHash, passwordChosenAt: timestamp() })
          .where('id', '=', id)
          .execute();
    });
    return this.clientOf(login);
  }

  addUnit(id, parentId = 'root') {
    return this.write((context) => addRecord(context, unit, { name: id, parentId }, { id, unitId: id }));
  }

  addRole(id, { scope = 'all', permissions, unitIds = [], ...values }) {
    const chosen = scope === 'chosen-units' ? joinIds(unitIds) : null;
    return this.write(async (context) => {
      await addRecord(context, role, { name: id, scope, unitIds: chosen, ...values }, { id });
      for (const permission of permissions)
        await context.db.insertInto('rolePermission').values({ roleId: id, permission }).execute();
    });
  }

  /** Sets columns on every row of a table, as the passing of time or a later screen would. */
  setAll(table, values) {
    return this.write(({ db }) => db.updateTable(table).set(values).execute());
  }
}

async function migratedStore(modules) {
  const location = await emptyStore();
  const store = await openStore(location, modules, { isServer: false });
  await store.system.write((context) => recordProvided(context, PROVIDED));
  await store.close();
  return location;
}

/** Jest loads each file anew, so a worker finds its store again through a note. */
async function storeOfWorker() {
  const note = join(process.env.QMC_TEST_ORIGINALS, process.env.JEST_WORKER_ID);
  if (!existsSync(note)) await writeFile(note, JSON.stringify(await migratedStore(allModules)));
  return JSON.parse(await readFile(note, 'utf8'));
}

/** A server with a new store for each test of the file. */
export function useServer(extraModules = []) {
  const server = new TestServer();
  const modules = [...allModules, ...extraModules];
  const hasOwn = extraModules.length > 0;
  // Migrated once and copied for each test, which takes a fraction of the time.
  let original;
  beforeAll(async () => {
    original = await (hasOwn ? migratedStore(modules) : storeOfWorker());
  });
  if (hasOwn) afterAll(() => original.remove());
  beforeEach(async () => {
    server.location = await emptyStore(original);
    await server.start(modules);
  });
  afterEach(async () => {
    await server.stop();
    await server.location.remove();
  });
  return server;
}
