import { beforeEach, describe, expect, test } from '@jest/globals';
import { addDays, MAX_LOG_ROWS, today } from '@qmc/contract';
import { audit, findAccount, logError, logLogin } from '@qmc/server-kit';
import { bareParse } from '@qmc/spreadsheet/testing';
import { Records, useServer } from '@qmc/testing';
import { sql } from 'kysely';

const server = useServer();
const logOf = (name) => new Records(name, () => server.admin, 'system');

const WRITERS = {
  loginLog: (context, text) =>
    logLogin(context, { event: 'wrong-password', login: text, accountId: context.actor.id ?? undefined }),
  operationLog: (context, text) => audit(context, { action: 'update', resource: 'site', summary: text }),
  exceptionLog: (context, text) => logError(context, { source: 'request', error: text, place: '' }),
};
const TABLES = { loginLog: 'loginLog', operationLog: 'auditLog', exceptionLog: 'errorLog' };

describe.each(Object.keys(WRITERS))('%s', (name) => {
  const log = logOf(name);
  const textOf = (entry) => entry.summary ?? entry.message ?? entry.login;
  const texts = async (query, as = log) => (await as.list(query)).map(textOf);
  const clear = () => server.write(({ db }) => db.deleteFrom(TABLES[name]).execute());
  async function enter(text, login?, origin = {}) {
    const actor = login ? await findAccount(server.db, { login }) : server.store.system.actor;
    await server.write((context) =>
      WRITERS[name]({ ...context, actor, origin: { ...context.origin, ...origin } }, text),
    );
  }
  beforeEach(clear);

  test("the reader's scope holds for list, detail, pickers and export, by the unit at the time", async () => {
    const permissions = [`${name}:view`, `${name}:export`];
    await server.addUnit('east');
    await server.addUnit('city', 'east');
    await server.addUnit('west');
    const readers = {};
    for (const scope of ['unit-and-below', 'unit', 'own']) {
      await server.addRole(scope, { scope, permissions });
      readers[scope] = log.as(await server.addAccount(scope, { roles: [scope], unitId: 'east' }));
    }
    await server.addRole('viewer', { permissions: [`${name}:view`] });
    const wide = log.as(await server.addAccount('wide', { roles: ['viewer', 'own'] }));
    for (const unitId of ['city', 'west']) await server.addAccount(unitId, { unitId });
    await clear();
    for (const login of ['own', 'unit', 'city', 'west', 'wide']) await enter(`by-${login}`, login);
    await enter('by-nobody');
    await server.write(({ db }) =>
      db.updateTable('account').set({ unitId: 'east' }).where('login', '=', 'west').execute(),
    );

    const all = await log.list();
    expect(all.map(({ unitName }) => unitName)).toEqual(['east', 'east', 'city', 'west', '协会本部', null]);
    for (const [scope, logins] of [
      ['own', ['own']],
      ['unit', ['own', 'unit']],
      ['unit-and-below', ['own', 'unit', 'city']],
    ]) {
      const reader = readers[scope];
      const expected = logins.map((login) => `by-${login}`);
      expect(await texts({ keyword: 'by-' }, reader)).toEqual(expected);
      for (const entry of all)
        expect((await reader.post('detail', { id: entry.id })).status).toBe(
          expected.includes(textOf(entry)) ? 200 : 404,
        );
      const people = await reader.data('selectOptions', { field: 'createdBy' });
      expect(people.map(({ detail }) => detail).sort()).toEqual(logins.toSorted());
      expect(
        String(await reader.sheet('export'))
          .match(/by-\w+/g)
          .reverse(),
      ).toEqual(expected);
    }
    expect(await texts({ keyword: 'by-' }, wide)).toHaveLength(6);
    expect(String(await wide.sheet('export')).match(/by-\w+/g)).toEqual(['by-wide']);
  });

  test('searches are text, filters are exact, days are those of Shanghai, and unknown keys are refused', async () => {
    // Not a fixed day, which would come to be past the logs' retention.
    const [eve, day] = [-8, -7].map((offset) => addDays(today(), offset));
    await enter('old', undefined, { address: '192.0.2.1', requestId: 'a13800138000' });
    await server.setAll(TABLES[name], { at: `${eve}T16:00:00.000Z` });
    for (const text of ['100%', 'a_b', `o'x"y`, 'axb 13900139000'])
      await enter(text, 'admin', { address: '192.0.2.10' });
    const { id } = await findAccount(server.db, { login: 'admin' });
    for (const [query, found] of [
      [{ keyword: '%' }, ['100%']],
      [{ keyword: 'Ａ_' }, ['a_b']],
      [{ keyword: `'x"` }, [`o'x"y`]],
      [{ keyword: '管理员 139-0013-9000' }, ['axb 139****9000']],
      [{ keyword: 'a13800138000' }, ['old']],
      [{ filters: { requestId: 'A13800138000' } }, ['old']],
      [{ filters: { address: '192.0.2.1' } }, ['old']],
      [{ filters: { createdAt: { from: day, to: day } } }, ['old']],
      [{ filters: { createdAt: { to: eve } } }, []],
      [{ filters: { createdBy: id }, size: 1, page: 1 }, [`o'x"y`]],
      [{ sort: [{ field: 'createdAt', order: 'asc' }], size: 1 }, ['old']],
    ])
      expect([query, await texts(query)]).toEqual([query, found]);
    expect((await log.data('selectList', { size: 2 })).totalElements).toBe(5);
    for (const verb of ['selectList', 'export'])
      for (const body of [
        { x: 1 },
        { filters: { unitId: 'root' } },
        { sort: [{ field: 'id;--', order: 'asc' }] },
        { filters: { createdAt: { from: '2026-02-30' } } },
      ])
        expect([body, (await log.post(verb, body)).status]).toEqual([body, 422]);
  });
});

test('the longest text of rare characters still fits its index', async () => {
  const text = Array.from({ length: 2000 }, (_each, index) =>
    String.fromCharCode(0x4e00 + ((index * 7919) % 20_000)),
  ).join('');
  const error = new Error(text, { cause: new Error(text.slice(500), { cause: text.slice(1000) }) });
  await server.write((context) => logError(context, { source: 'request', error, place: text.slice(1500) }));
  expect(await logOf('exceptionLog').list({ keyword: text.slice(0, 10) })).toHaveLength(1);
});

test('a failed login name that starts with = is inert in the export, which is itself logged', async () => {
  const logins = logOf('loginLog');
  await server.browser().signIn('=1+cmd|a1', 'wrong');
  await server.browser().signIn('admin', 'wrong');
  const filter = { keyword: '=', filters: { outcome: 'failed' } };
  const lines = String(await logins.download('export', { ...filter, format: 'csv' }))
    .trim()
    .split('\r\n');
  expect(lines).toEqual([expect.stringContaining('用户名'), expect.stringContaining(`,"'=1+cmd|a1",,失败,`)]);
  const cell = bareParse(await logins.download('export', filter)).Sheets.登录日志['!data'][1][1];
  expect([cell.t, cell.v, cell.f]).toEqual(['s', '=1+cmd|a1', undefined]);
  expect((await logOf('operationLog').list({ filters: { action: 'export' } }))[0]).toMatchObject({
    login: 'admin',
    summary: '导出 1 条登录日志，关键词“=”，按结果筛选',
    labels: { resource: '登录日志' },
  });
});

test('counting stops beyond the limit of an export, and such an export is refused', async () => {
  await server.write(({ db }) =>
    sql`with recursive n(i) as (select 0 union all select i + 1 from n where i <= ${sql.lit(MAX_LOG_ROWS)})
      insert into login_log (id, at, login, event, outcome)
      select cast(1000000 + i as text), '2999-01-01T00:00:00.000Z', 'x', 'throttled', 'failed' from n`.execute(
      db,
    ),
  );
  expect((await logOf('loginLog').data('selectList')).totalElements).toBe(MAX_LOG_ROWS + 1);
  expect(await logOf('loginLog').post('export')).toMatchObject({
    status: 422,
    msg: expect.stringContaining('最多导出 100000 条'),
  });
});

test('no route edits or clears a log, not even for the administrator', async () => {
  const { paths } = await server.admin.get('/api/openapi.json');
  const verbs = Object.keys(paths).flatMap((path) => /\/\w+Log\/(.+)/.exec(path)?.[1] ?? []);
  expect([...new Set(verbs.filter((verb) => !verb.startsWith('select')))].sort()).toEqual([
    'detail',
    'export',
    'report',
  ]);
  for (const name of Object.keys(WRITERS)) await server.write((context) => WRITERS[name](context, 'kept'));
  const before = await Promise.all(Object.values(TABLES).map((table) => server.rows(table)));
  for (const name of Object.keys(WRITERS)) {
    const [{ id }] = await logOf(name).list();
    for (const verb of ['add', 'update', 'delete', 'clear'])
      expect((await logOf(name).post(verb, { id, ids: [id] })).status).toBe(404);
    expect((await server.admin.send('DELETE', logOf(name).url(id))).status).toBe(404);
  }
  expect(await Promise.all(Object.values(TABLES).map((table) => server.rows(table)))).toEqual(before);
});
