import { on, once } from 'node:events';
import { beforeEach, expect, test } from '@jest/globals';
import { MINUTE, timestamp } from '@qmc/database';
import { useServer } from '@qmc/testing';
import WebSocket from 'ws';
import { announce } from '../events/topics';
import { openStore } from '../store/store';

const server = useServer();
let browser;
let origin;

beforeEach(async () => {
  origin = await server.listen();
  await server.addAccount('li', { password: 'correct horse' });
  browser = server.browser();
  await browser.signIn('li', 'correct horse');
});

function connect({ from = origin, token = browser.token } = {}) {
  const cookie = Object.entries(browser.cookies)
    .map((pair) => pair.join('='))
    .join('; ');
  return new WebSocket(`${origin}/api/events/socket`, ['qmc', token], { origin: from, headers: { cookie } });
}

test("a socket hears of another instance's changes, but not of another user's, and says what polling says", async () => {
  const messages = on(connect(), 'message');
  const next = async () => JSON.parse((await messages.next()).value[0]);
  const atStart = await next();
  const other = await openStore(server.location, server.store.catalog.modules, {
    server: { name: 'test', version: 'test' },
  });
  await other.system.write(async (context) => {
    await announce(context, 'private', 'someone else');
    await announce(context, 'public');
  });
  await other.close();
  const heard = await next();
  expect(heard).toEqual({ ...atStart, public: 1 });
  expect((await browser.get('/api/events')).data).toEqual(heard);
});

test.each([
  ['another site', () => ({ from: 'http://elsewhere.example' }), 403],
  ['another port of this host', () => ({ from: 'http://127.0.0.1:1' }), 403],
  ['a page without the token', () => ({ token: 'guess' }), 401],
])('%s is refused, though the browser sends the cookie', async (_name, options, status) => {
  await expect(once(connect(options()), 'open')).rejects.toThrow(`response: ${status}`);
});

test('a socket closes with its session', async () => {
  const socket = connect();
  await once(socket, 'message');
  const closed = once(socket, 'close');
  await browser.data('/api/user/logout');
  expect((await closed)[0]).toBe(4401);
});

test('neither listening nor polling keeps an idle session alive; working does', async () => {
  const seenAt = timestamp(-10 * MINUTE);
  const seenAfter = async (work) => {
    await work();
    await server.write(() => Promise.resolve());
    return (await server.rows('session'))[0].seenAt;
  };
  await server.setAll('session', { seenAt });
  expect(
    await seenAfter(() =>
      Promise.all([once(connect(), 'message'), browser.get('/api/events'), browser.get('/api/user/console')]),
    ),
  ).toBe(seenAt);
  await browser.get('/api/user/dashboard');
  for (let tries = 0; tries < 100 && (await seenAfter(() => undefined)) === seenAt; tries += 1);
  expect(await seenAfter(() => undefined)).not.toBe(seenAt);
});
