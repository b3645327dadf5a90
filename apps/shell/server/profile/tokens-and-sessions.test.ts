import { beforeEach, describe, expect, test } from '@jest/globals';
import { MINUTE, registered, timestamp } from '@qmc/server-kit';
import { useServer } from '@qmc/testing';

const server = useServer();
const PASSWORD = 'correct horse';
const TOKENS = '/api/user/tokens';
const SESSIONS = '/api/user/sessions';
const ENTERPRISE = '/api/qualityManage/enterprise';

let browser;
let script;
async function signedIn(login, address?) {
  const one = server.browser(address);
  await one.signIn(login, PASSWORD);
  return one;
}
beforeEach(async () => {
  script = await server.addAccount('li', { password: PASSWORD, roles: ['certification-clerk'] });
  browser = await signedIn('li');
});

describe('an API token', () => {
  const listed = async () => (await browser.get(TOKENS)).data.tokens.find(({ name }) => name === '导出');
  async function create(more?) {
    const client = server.visitor;
    client.token = (await browser.data(`${TOKENS}/add`, { name: ' 导出 ', days: 30, ...more })).token;
    return client;
  }

  test('has only its chosen permissions, and those only while its owner does', async () => {
    const narrow = await create({ permissions: ['enterprise:view'] });
    expect((await narrow.post(`${ENTERPRISE}/selectList`)).status).toBe(200);
    for (const path of [
      `${ENTERPRISE}/add`,
      '/api/user/profile',
      '/api/user/updateAvatar',
      '/api/systemManage/notification/selectList',
    ])
      expect([path, (await narrow.post(path, { name: '示例' })).status]).toEqual([path, 403]);
    await server.setAll('account', { roleIds: null });
    expect((await narrow.post(`${ENTERPRISE}/selectList`)).status).toBe(403);
  });

  test("is refused beyond its owner's permissions, with none, or without a proper name and expiry", async () => {
    for (const [field, value] of [
      ['permissions', ['setting:update']],
      ['permissions', []],
      ['days', 366],
      ['name', ' '],
      ['name', 'a\nb'],
    ]) {
      const { data } = await browser.post(`${TOKENS}/add`, { name: '导出', days: 1, [field]: value });
      expect(data.fields).toMatchObject([{ field }]);
    }
  });

  test('is shown once, notes its use, and ends when it expires or its owner revokes it', async () => {
    const client = await create();
    const { id, usedAt } = await listed();
    expect(usedAt).toBeNull();
    expect((await browser.get(TOKENS)).response.body).not.toMatch(/qmc\.|[\da-f]{64}/);
    await client.data(`${ENTERPRISE}/selectList`);
    while ((await listed()).usedAt === null);

    await server.addAccount('wu', { password: PASSWORD });
    expect((await (await signedIn('wu')).post(`${TOKENS}/revoke`, { id })).status).toBe(404);
    await browser.data(`${TOKENS}/revoke`, { id });
    expect([(await client.get('/api/events')).status, (await script.get('/api/events')).status]).toEqual([
      401, 200,
    ]);
    const second = await create();
    await server.setAll('apiToken', { expiresAt: timestamp(-1) });
    expect([(await second.get('/api/events')).status, (await listed()).expired]).toEqual([401, true]);
  });

  test('cannot touch tokens, sessions, the password or the second factor, even with all rights', async () => {
    const operations = registered(server.store.catalog, 'routes')
      .map(({ operation }) => operation)
      .filter(({ path }) => /^\/api\/user\/(tokens|sessions|secondFactor|changePassword)/.test(path));
    expect(operations).toHaveLength(11);
    for (const { method, path } of operations)
      expect([path, (await server.admin.send(method, path)).status]).toEqual([path, 403]);
  });
});

describe("a user's sessions", () => {
  test('are listed with device and address, and one or all others can be ended, but nobody else’s', async () => {
    await server.addAccount('wu', { password: PASSWORD });
    const [second, third, stranger] = [
      await signedIn('li', '192.0.2.2'),
      await signedIn('li'),
      await signedIn('wu'),
    ];
    const alive = () =>
      Promise.all(
        [browser, second, third, stranger].map(async (one) => (await one.get(SESSIONS)).status === 200),
      );
    const { data } = await browser.get(SESSIONS);
    expect(data.map(({ current }) => current)).toEqual([true, false, false]);
    const { id, ...shown } = data.find(({ address }) => address === '192.0.2.2');
    expect(Object.keys(shown)).toEqual([
      'current',
      'remembered',
      'address',
      'userAgent',
      'createdAt',
      'seenAt',
    ]);
    expect(shown.userAgent).toBe('lightMyRequest');

    expect((await stranger.post(`${SESSIONS}/end`, { id })).status).toBe(404);
    await browser.data(`${SESSIONS}/end`, { id });
    expect(await alive()).toEqual([true, false, true, true]);
    expect(await browser.data(`${SESSIONS}/end`)).toEqual({ ended: 1 });
    expect(await alive()).toEqual([true, false, false, true]);
  });

  test('do not pile up when one browser signs in again', async () => {
    await browser.signIn('li', PASSWORD);
    expect((await browser.get(SESSIONS)).data).toHaveLength(1);
  });

  test('are not kept alive by a passive call or an image, but by a report of presence', async () => {
    const seenAt = timestamp(-10 * MINUTE);
    const passive = { 'Qmc-Passive': '1' };
    await server.setAll('session', { seenAt });
    expect((await browser.post(`${ENTERPRISE}/selectList`, {}, passive)).status).toBe(200);
    expect((await browser.get('/api/openapi.json', { 'Authentication-Token': '' })).status).toBe(200);
    // Stopping waits for the writes that requests did not wait for.
    await server.restart();
    expect((await server.rows('session'))[0].seenAt).toBe(seenAt);
    await browser.post('/api/user/stayActive', {}, passive);
    expect((await server.rows('session'))[0].seenAt).not.toBe(seenAt);
  });
});
