import { joinIds } from '@qmc/contract';
import { addRecord } from '@qmc/records/server';
import {
  createHttp,
  findAccount,
  hashPassword,
  noteTime,
  openStore,
  registered,
  timestamp,
  workInBackground,
} from '@qmc/server-kit';
import { createApiToken, createLoginLink, serveConsole } from '@qmc/shell/server';
import { account, role, unit } from '@qmc/users-roles/contract';
import { modules as allModules } from '../src/modules';
import { Browser, Client } from './clients';

export class TestServer {
  location;
  store;
  app;
  /** Holds an API token of the first account. */
  admin;
  /** Of its program. */
  version = 'test';
  private endWork;

  async start(modules = allModules) {
    await this.open(modules);
    this.startWork();
  }

  /** Answers calls, but runs no job and no timed task. */
  async open(modules) {
    this.store = await openStore(this.location, modules, { server: { name: 'test', version: this.version } });
    this.app = await createHttp(this.store, { logger: false });
    serveConsole(this.app, this.store, { login: 'the login page', console: 'the console page' });
    this.admin = await this.clientOf('admin');
  }

  /** Its address, for clients that cannot be injected. */
  async listen() {
    if (!this.app.server.listening) await this.app.listen({ host: '127.0.0.1', port: 0 });
    return this.app.listeningOrigin;
  }

  startWork() {
    this.endWork = workInBackground(this.store, this.app.log);
  }

  /** Runs the hourly tasks to their end. */
  async runHourly() {
    await this.write(noteTime);
    for (const task of registered(this.store.catalog, 'hourly'))
      await task(this.store.system, new AbortController().signal);
  }

  async stopWork() {
    await this.endWork?.();
  }

  async stop() {
    await this.app.close();
    await this.stopWork();
    await this.store.close();
    this.app = undefined;
  }

  /** Restarts as after an upgrade: `undo` takes the schema back, and the named migrations and defaults run again. */
  async upgrade(names, ...undo) {
    await this.write(async ({ db }) => {
      for (const statement of undo)
        await db.executeQuery({ sql: statement, parameters: [], query: { kind: 'RawNode' } });
      await db.deleteFrom('schemaMigration').where('id', 'in', names).execute();
      await db.deleteFrom('installedDefault').where('name', 'in', names).execute();
    });
    await this.restart();
  }

  /** Also for a test that needs a server's memory to be empty. The next test then gets a new server. */
  async restart() {
    await this.stop();
    await this.start();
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

  async loginLink(login) {
    const owner = await findAccount(this.db, { login });
    return this.write((context) => createLoginLink(context, owner));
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

  /** Sets columns on every row of a table, or on those with the values of `where`, as the passing of time would. */
  setAll(table, values, where = {}) {
    return this.write(({ db }) =>
      db
        .updateTable(table)
        .set(values)
        .where((row) => row.and(where))
        .execute(),
    );
  }

  insert(table, values) {
    return this.write(({ db }) => db.insertInto(table).values(values).execute());
  }

  deleteAll(table, where = {}) {
    return this.write(({ db }) =>
      db
        .deleteFrom(table)
        .where((row) => row.and(where))
        .execute(),
    );
  }
}
