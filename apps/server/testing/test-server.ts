import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach } from '@jest/globals';
import {
  createAccount,
  createApiToken,
  createHttp,
  findAccount,
  hashPassword,
  openStore,
  timestamp,
} from '@qmc/server-kit';
import { serveConsole } from '@qmc/shell/server';
import pg from 'pg';
import { modules as allModules } from '../src/modules';
import { Browser, Client } from './clients';

const POSTGRES = process.env.QMC_TEST_DATABASE_URL;

async function onPostgres(statement) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A place for a store: SQLite, or a new database where QMC_TEST_DATABASE_URL names a PostgreSQL server. */
export async function emptyStore() {
  const dataDir = await mkdtemp(join(tmpdir(), 'qmc-test-'));
  const name = `test_${randomBytes(6).toString('hex')}`;
  if (POSTGRES) await onPostgres(`create database ${name}`);
  return {
    dataDir,
    databaseUrl: POSTGRES ? new URL(`/${name}`, POSTGRES).href : undefined,
    async remove() {
      if (POSTGRES) await onPostgres(`drop database ${name} with (force)`);
      await rm(dataDir, { recursive: true });
    },
  };
}

export class TestServer {
  location;
  store;
  app;
  /** Holds an API token of the first account. */
  admin;

  async start(modules = allModules) {
    this.location ??= await emptyStore();
    this.store = await openStore(this.location, modules, { isServer: true });
    this.app = await createHttp(this.store, { logger: false });
    serveConsole(this.app, this.store, { login: 'the login page', console: 'the console page' });
    this.admin = await this.clientOf('admin');
  }

  async stop() {
    await this.app.close();
    await this.store.close();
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
    const account = await findAccount(this.db, { login });
    return new Client(
      this,
      await this.write((context) => createApiToken(context, account, { name: 'test', days: 1 })),
    );
  }

  /** Adds an account, and returns a client with its token. */
  async addAccount(login, { roles = [], unitId, password } = {}) {
    const passwordHash = password && (await hashPassword(password));
    await this.write(async (context) => {
      const { id } = await createAccount(context, { login, name: `示例${login}`, roles, unitId });
      if (password)
        await context.db
          .updateTable('account')
          .set({ passwordHash, passwordChosenAt: timestamp() })
          .where('id', '=', id)
          .execute();
    });
    return this.clientOf(login);
  }

  #addRow(table, row) {
    const common = {
      version: 1,
      unitId: 'root',
      createdAt: timestamp(),
      updatedAt: timestamp(),
      searchText: '',
    };
    return this.write(({ db }) =>
      db
        .insertInto(table)
        .values({ ...common, name: row.id, ...row })
        .execute(),
    );
  }

  addUnit(id, parentId = 'root') {
    return this.#addRow('unit', { id, parentId });
  }

  async addRole(id, { scope = 'all', permissions, unitIds = [] }) {
    await this.#addRow('role', { id, code: id, scope });
    await this.write(async ({ db }) => {
      for (const permission of permissions)
        await db.insertInto('rolePermission').values({ roleId: id, permission }).execute();
      for (const unitId of unitIds) await db.insertInto('roleUnit').values({ roleId: id, unitId }).execute();
    });
  }

  /** Sets columns on every row of a table, as the passing of time or a later screen would. */
  setAll(table, values) {
    return this.write(({ db }) => db.updateTable(table).set(values).execute());
  }
}

/** A server with a new store for each test of the file. */
export function useServer(extraModules = []) {
  const server = new TestServer();
  beforeEach(() => server.start([...allModules, ...extraModules]));
  afterEach(async () => {
    await server.stop();
    await server.location.remove();
    server.location = undefined;
  });
  return server;
}
