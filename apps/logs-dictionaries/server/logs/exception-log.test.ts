import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { defineOperation } from '@qmc/contract';
import { createHttp, MINUTE, processLog, route, timestamp } from '@qmc/server-kit';
import { csv, Records, useServer } from '@qmc/testing';
import { sql } from 'kysely';
import * as z from 'zod/mini';

const failing = (path, handle, options?) =>
  route(
    defineOperation({
      method: 'POST',
      path,
      summary: '',
      access: 'signed-in',
      resource: 'test',
      input: z.any(),
      output: z.any(),
    }),
    handle,
    options,
  );
const down = { permission: 'broken:view', tiles: () => Promise.reject(new Error('tile down')) };
let hourlyFails = false;
const broken = {
  name: 'broken',
  migrations: [],
  permissions: [{ code: 'broken:view', label: '', roles: [] }],
  tiles: [down],
  hourly: [() => (hourlyFails ? Promise.reject(new Error('hourly down')) : Promise.resolve())],
  routes: [
    failing('/throw', ({ text, password = '' }) =>
      Promise.reject(Object.assign(new Error(text + password), { detail: 'row-data' })),
    ),
    // PostgreSQL quotes the value in its error, and SQLite does in this one.
    failing('/query', ({ mobile }, { db }) =>
      (process.env.QMC_TEST_DATABASE_URL
        ? sql`select cast(${mobile} as integer)`
        : sql`select json_extract('{}', ${mobile})`
      ).execute(db),
    ),
    failing(
      '/stream',
      async (_input, { reply }) => {
        async function* pieces() {
          while (!reply.raw.headersSent) yield await new Promise((resolve) => setImmediate(resolve, 'piece'));
          throw new Error('half-way');
        }
        return Readable.from(pieces());
      },
      { produces: 'text/plain' },
    ),
  ],
};
const server = useServer([broken]);
const log = new Records('exceptionLog', () => server.admin, 'system');
const causes = async (query?, as = log) => (await as.data('selectCauses', query)).content;
const shownId = (text) => /请求编号 (\w+)/.exec(text)[1];
const drop = (table) => server.write(({ db }) => db.schema.dropTable(table).execute());
async function nextEntry() {
  while ((await log.list()).length === 0) await new Promise((resolve) => setTimeout(resolve, 10));
  return (await log.list())[0];
}

test('server errors are grouped by cause, and each is found by the id that its user was shown', async () => {
  const ids = [];
  for (const text of ['No row 1', 'Other', 'No row 22'])
    ids.push(shownId((await server.admin.post('/throw', { text })).msg));
  const [first, , last] = await log.list();
  expect(await causes()).toMatchObject([
    { message: 'Error: No row 22', count: 2, firstAt: first.createdAt, createdAt: last.createdAt },
    { message: 'Error: Other', count: 1 },
  ]);
  expect((await causes({ sort: [{ field: 'count', order: 'asc' }] })).map(({ count }) => count)).toEqual([
    1, 2,
  ]);
  expect(await log.data('selectCauses', { page: 5 })).toEqual({ content: [], totalElements: 2 });
  const [found] = await causes({ keyword: ids[0] });
  expect(await log.data('detail', { id: found.id })).toMatchObject({
    message: 'Error: No row 1',
    requestId: ids[0],
    login: 'admin',
    place: 'POST /throw',
    stack: expect.stringContaining('exception-log.test.ts'),
  });
  await server.addRole('own', { scope: 'own', permissions: ['exceptionLog:view'] });
  const client = await server.addAccount('li', { roles: ['own'] });
  await client.post('/throw', { text: 'No row 3' });
  expect(await causes({}, log.as(client))).toMatchObject([{ message: 'Error: No row 3', count: 1 }]);
  expect((await client.get('/api/user/dashboard')).data.tiles).toMatchObject([{ kind: 'todo', count: 1 }]);
});

test("neither the exception log nor the process's own holds a secret or a personal number", async () => {
  const lines = [];
  const app = await createHttp(server.store, { logger: processLog({ write: (line) => lines.push(line) }) });
  const post = (url, payload) =>
    app.inject({ method: 'POST', url, payload, headers: { 'Authentication-Token': server.admin.token } });
  const { msg } = (
    await post('/throw?token=in-query', {
      text: `${server.admin.token} 13800138000 `,
      password: 'open sesame',
    })
  ).json();
  await post('/query', { mobile: 'K7654321' });
  app.log.warn(Object.assign(new Error('postgres://qmc:in-url@db 13800138000'), { detail: 'row-data' }));
  await app.close();
  const kept = JSON.stringify([lines, await server.rows('errorLog'), await server.rows('errorStack')]);
  expect(kept).not.toMatch(/in-query|in-url|13800138000|sesame|K7654321|row-data/);
  expect(kept).not.toContain(server.admin.token);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { reqId: shownId(msg), msg: 'Error: *** 138****8000 ***' },
    { msg: expect.stringContaining('***') },
    { msg: 'postgres://***@db 138****8000' },
  ]);
});

test('when the log cannot be written, the user still gets the answer and its id', async () => {
  await drop('errorLog');
  await drop('auditLog');
  expect(await server.admin.post('/throw', { text: 'x' })).toMatchObject({
    status: 500,
    msg: expect.stringContaining('请求编号'),
  });
  expect((await server.admin.post('/api/qualityManage/enterprise/add', {})).status).toBe(422);
});

test('a failed dashboard source is logged', async () => {
  await server.admin.get('/api/user/dashboard');
  expect(await log.list()).toMatchObject([{ message: 'Error: tile down', place: 'GET /api/user/dashboard' }]);
});

test('a download that fails half-way is logged', async () => {
  await server.admin.post('/stream').catch(() => undefined);
  expect(await nextEntry()).toMatchObject({ message: 'Error: half-way', place: 'POST /stream' });
});

test('a failed job is logged once, under the id that its owner is shown', async () => {
  await drop('importBatch');
  await new Records('enterprise', () => server.admin).import(csv('企业名称', '甲'));
  const [{ error }] = await server.rows('job');
  expect(await log.list()).toMatchObject([
    { source: 'background', login: 'admin', requestId: shownId(error) },
  ]);
});

test('a failed hourly task is logged', async () => {
  await server.stop();
  hourlyFails = true;
  await server.start(server.store.catalog.modules).finally(() => (hourlyFails = false));
  expect(await nextEntry()).toMatchObject({
    message: 'Error: hourly down',
    place: '定时整理（broken）',
    login: '(system)',
  });
});

test('a signed-in browser reports its errors, within limits, and that does not keep its session alive', async () => {
  await server.addAccount('li', { password: 'a long enough password' });
  const browser = server.browser();
  await browser.signIn('li', 'a long enough password');
  await server.setAll('session', { seenAt: timestamp(-10 * MINUTE) });
  const sessions = await server.rows('session');
  const report = (more = {}, client = browser) =>
    log.as(client).post('report', {
      message: 'TypeError: 13800138000 is bad',
      stack: '\n    at f (http://h/remotes/a/1.0.0/List.js:1:2)',
      page: '/member?keyword=secret',
      remote: 'a',
      release: '1.0.0',
      ...more,
    });
  const { requestId } = (await report()).data;
  expect(await causes({ filters: { requestId, source: 'browser' } })).toMatchObject([
    {
      message: 'TypeError: 138****8000 is bad',
      place: '/member',
      remote: 'a',
      release: '1.0.0',
      login: 'li',
    },
  ]);
  expect((await report({}, server.visitor)).status).toBe(401);
  for (const more of [{ stack: 'x'.repeat(6001) }, { remote: '<b>' }, { source: 'request' }])
    expect((await report(more)).status).toBe(422);
  const statuses = (await Promise.all(Array.from({ length: 22 }, () => report()))).map(
    ({ status }) => status,
  );
  expect(statuses.sort()).toEqual([...Array(19).fill(200), 429, 429, 429]);
  expect(await causes()).toMatchObject([{ count: 20 }]);
  expect(await server.rows('session')).toEqual(sessions);
});

test("a later report of the same cause does not change an earlier entry's stack", async () => {
  const LOG = '/api/systemManage/exceptionLog';
  for (const name of ['first', 'second'])
    await server.admin.data(`${LOG}/report`, {
      message: 'Error: x',
      page: '/',
      stack: `\n at f (a.js:1:1)\n at ${name} (b.js:1:1)`,
    });
  const { content } = await server.admin.data(`${LOG}/selectList`);
  const details = await Promise.all(content.map(({ id }) => server.admin.data(`${LOG}/detail`, { id })));
  expect(new Set(details.map(({ causeId }) => causeId)).size).toBe(1);
  expect(details.map(({ stack }) => /first|second/.exec(stack)[0])).toEqual(['second', 'first']);
});
