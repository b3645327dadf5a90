import { expect, test } from '@jest/globals';
import { findAccount, notify } from '@qmc/server-kit';
import { archiveOf, releaseOf, useServer } from '@qmc/testing';

const server = useServer();
const API = '/api/systemManage/notification';

const list = async (client) => (await client.data(`${API}/selectList`)).content;
const unread = async (client) => (await client.get('/api/user/console')).data.unreadNotifications;
const tell = (title, then = () => undefined) =>
  server.write(async (context) => {
    await notify(context, [(await findAccount(context.db, { login: 'admin' })).id], { level: 'info', title });
    then();
  });

test('a promotion reaches those who may roll it back, but not whoever made it', async () => {
  const [operator, clerk] = [
    await server.addAccount('wu', { roles: ['operations'] }),
    await server.addAccount('li', { roles: ['certification-clerk'] }),
  ];
  await operator.post('/api/systemManage/release/publish', await archiveOf(releaseOf('demo', '1')), {
    'content-type': 'application/gzip',
  });
  await operator.data('/api/systemManage/release/promote', { remote: 'demo', version: '1' });
  const told = async (client) => (await list(client)).some(({ title }) => title === 'wu 上线了模块“demo”');
  expect([await told(server.admin), await told(operator), await told(clerk)]).toEqual([true, false, false]);
});

test('only its owner marks one read, and "all" leaves a later one unread', async () => {
  const other = await server.addAccount('li');
  await tell('一');
  const [seen] = await list(server.admin);
  await tell('二');
  await other.data(`${API}/read`, { id: seen.id, andOlder: true });
  // The oldest is that of this client's own API token.
  expect(await unread(server.admin)).toBe(3);
  await server.admin.data(`${API}/read`, { id: seen.id, andOlder: true });
  expect((await list(server.admin)).filter(({ readAt }) => !readAt)).toMatchObject([{ title: '二' }]);
});

test('work that fails rings no bell', async () => {
  const before = [await list(server.admin), (await server.admin.get('/api/events')).data];
  await expect(tell('没做成', () => JSON.parse(''))).rejects.toThrow();
  expect([await list(server.admin), (await server.admin.get('/api/events')).data]).toEqual(before);
});
