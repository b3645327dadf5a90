import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, expect, test } from '@jest/globals';
import { csv, Records, useServer } from '@qmc/testing';

const server = useServer();
const accounts = new Records('account', () => server.admin, 'system');
const PASSWORD = 'river stone 41';
const MEMBERS = '/api/qualityManage/member/selectList';
const SESSIONS = '/api/systemManage/session';
let script;
let browser;
let li;

const statuses = () =>
  Promise.all([browser, script].map(async (client) => (await client.post(MEMBERS)).status));
const listed = async () => (await accounts.list({ keyword: 'li' })).find(({ id }) => id === li.id);

beforeEach(async () => {
  script = await server.addAccount('li', { roles: ['certification-clerk'], password: PASSWORD });
  browser = server.browser();
  await browser.signIn('li', PASSWORD);
  li = (await server.rows('account')).find(({ login }) => login === 'li');
  expect(await statuses()).toEqual([200, 200]);
});

test.each([
  ['disable', 'enable'],
  ['delete', 'restore'],
])('%s shuts a user out on the next request, and %s revives neither session nor token', async (out, back) => {
  await accounts.data(out, { ids: [li.id] });
  expect(await statuses()).toEqual([401, 401]);
  expect((await server.browser().signIn('li', PASSWORD)).status).toBe(422);
  await accounts.data(back, { ids: [li.id] });
  expect(await statuses()).toEqual([401, 401]);
});

test('losing a role, or a permission of it, counts on the next request, and open consoles hear of it', async () => {
  const heard = async () => (await browser.get('/api/events')).data.session ?? 0;
  const before = await heard();
  await server.admin.data('/api/systemManage/role/grant', {
    id: 'certification-clerk',
    revoke: ['member:view'],
  });
  expect([await statuses(), await heard()]).toEqual([[403, 403], before + 1]);
  await accounts.data('update', { id: li.id, version: 1, roleIds: 'read-only-auditor' });
  expect([await statuses(), await heard()]).toEqual([[200, 200], before + 2]);
  await accounts.data('update', { id: li.id, version: 2, roleIds: null });
  expect(await statuses()).toEqual([403, 403]);
  expect((await accounts.data('history', { id: li.id })).content[1].changes).toEqual([
    { field: 'roleIds', label: '角色', before: '认证专员', after: '只读审计员' },
  ]);
});

test('a renamed user keeps their session, and whoever takes the old login gets nothing of theirs', async () => {
  await accounts.data('update', { id: li.id, version: 1, login: ' Ｌｉ.Ming ' });
  await server.addAccount('li', { roles: ['administrator'] });
  expect((await browser.get('/api/user/console')).data).toMatchObject({
    user: { login: 'li.ming' },
    roles: ['certification-clerk'],
  });
  expect((await server.browser().signIn('li', PASSWORD)).status).toBe(422);
  expect((await server.browser().signIn('LI.MING', PASSWORD)).status).toBe(200);
  expect((await accounts.post('add', { login: 'LI', name: '重复', unitId: 'root' })).status).toBe(409);
});

test('a reset ends the sessions, the tokens and the old password, and the new one opens only the form that replaces it', async () => {
  const [{ password }] = await accounts.data('resetPassword', { ids: [li.id] });
  expect(await statuses()).toEqual([401, 401]);
  expect((await browser.signIn('li', PASSWORD)).status).toBe(422);
  expect((await browser.signIn('li', password)).data.mustChangePassword).toBe(true);
  expect(await statuses()).toEqual([403, 401]);
  expect((await listed()).signIn.password).toBe('handed-out');
});

test('nobody resets their own password, which would spare them the old one', async () => {
  const [{ id }] = await accounts.list({ keyword: 'admin' });
  expect((await accounts.post('resetPassword', { ids: [li.id, id] })).status).toBe(409);
  expect(await statuses()).toEqual([200, 200]);
});

test('the list shows a lockout, and unlocking lifts it', async () => {
  const guesser = server.browser('192.0.2.9');
  for (let guess = 0; guess < 5; guess += 1) await guesser.signIn('li', 'wrong');
  expect([(await guesser.signIn('li', PASSWORD)).status, (await listed()).signIn.locked]).toEqual([
    429,
    true,
  ]);
  await accounts.data('unlock', { ids: [li.id] });
  expect([(await listed()).signIn.locked, (await guesser.signIn('li', PASSWORD)).status]).toEqual([
    false,
    200,
  ]);
});

test('a forced logout ends that session alone, and both logs say so', async () => {
  const laptop = server.browser('192.0.2.7');
  await laptop.signIn('li', PASSWORD);
  const { content } = await server.admin.data(`${SESSIONS}/selectList`, { keyword: '192.0.2.1' });
  expect(content).toMatchObject([{ login: 'li', unitName: '协会本部', mayEnd: true }]);
  const ids = content.map(({ id }) => id);
  expect([
    await server.admin.data(`${SESSIONS}/forceOut`, { ids }),
    await server.admin.data(`${SESSIONS}/forceOut`, { ids }),
  ]).toEqual([{ count: 1 }, { count: 0 }]);
  expect([await statuses(), (await laptop.post(MEMBERS)).status]).toEqual([[401, 200], 200]);
  expect((await server.rows('loginLog')).map(({ event }) => event)).toContain('forced-out');
  expect((await server.rows('auditLog')).map(({ action }) => action)).toContain('force-out');
});

test("another unit's sessions can be neither seen nor ended", async () => {
  await server.addUnit('east');
  await server.addRole('local', { scope: 'unit', permissions: [...server.store.catalog.permissions.keys()] });
  const local = await server.addAccount('wu', { roles: ['local'], unitId: 'east' });
  const [{ id }] = await server.rows('session');
  for (const keyword of ['', '192.0.2.1'])
    expect((await local.data(`${SESSIONS}/selectList`, { keyword })).totalElements).toBe(0);
  expect((await local.post(`${SESSIONS}/forceOut`, { ids: [id] })).status).toBe(404);
  expect(await statuses()).toEqual([200, 200]);
});

test('a user who renames themselves in the personal centre is found by the new name and by their login', async () => {
  await browser.data('/api/user/profile', { id: li.id, version: 1, name: '欧阳示例' });
  for (const keyword of ['oysl', 'li 欧阳']) expect(await accounts.names({ keyword })).toEqual(['欧阳示例']);
});

test('a request whose body is held back does not outlive its session', async () => {
  const body = new PassThrough();
  const held = browser.post('/api/qualityManage/enterprise/add', body, {
    'content-type': 'application/json',
  });
  body.write('{"name":');
  await sleep(400);
  await accounts.data('disable', { ids: [li.id] });
  body.end('"甲"}');
  expect([(await held).status, await server.rows('enterprise')]).toEqual([401, []]);
});

test('undoing an import keeps an account that has been used, and the others come back without their ways in', async () => {
  const file = csv('账号,姓名,单位', 'used,甲,协会本部', 'unused,乙,协会本部');
  const { id } = await accounts.import(file);
  const ids = (await accounts.list({ keyword: 'used' })).map((user) => user.id);
  const [unused, used] = await accounts.data('resetPassword', { ids });
  await server.browser().signIn('used', used.password);
  const token = await server.clientOf('unused');

  expect((await accounts.step('undoImport', { id })).undo).toMatchObject({
    removed: 1,
    keptRows: [{ title: 'used' }],
  });
  expect((await accounts.import(file)).counts.created).toBe(1);
  expect([
    (await server.browser().signIn('unused', unused.password)).status,
    (await token.get('/api/user/console')).status,
  ]).toEqual([422, 401]);
});

test('the operation log tells who was given a role, through which token, and by an import too', async () => {
  const log = new Records('operationLog', () => server.admin, 'system');
  await accounts.data('update', { id: li.id, version: 1, roleIds: 'cashier' });
  await accounts.import(csv('账号,角色,状态', 'li,报销人,启用'));
  expect(await log.list({ keyword: '角色：出纳' })).toMatchObject([
    { summary: '修改用户“li”，角色：出纳', tokenName: 'test' },
  ]);
  expect((await log.list({ filters: { recordId: li.id } })).map(({ action }) => action)).toEqual([
    'add',
    'update',
    'import',
  ]);
});
