import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { drawCaptcha } from '../sign-in/captcha-image';

const server = useServer();
const PROFILE = '/api/user/profile';

const upload = (content, type = 'image/png') =>
  server.admin.post('/api/user/updateAvatar', content, { 'content-type': type });
const stored = () => readdir(join(server.location.dataDir, 'uploads')).catch(() => []);

test('anyone may change their own profile, but nobody else’s, and nothing beyond it', async () => {
  const user = await server.addAccount('li');
  const { id, version } = (await user.get(PROFILE)).data;
  expect(await user.data(PROFILE, { id, version, name: '李四' })).toMatchObject({ name: '李四', version: 2 });
  expect((await user.post(PROFILE, { id, version: 2, login: 'boss' })).status).toBe(422);
  expect((await server.admin.post(PROFILE, { id, version: 2, name: '别人' })).status).toBe(403);
});

test('an avatar is typed by its content, served to colleagues by cookie alone, and replaces the last', async () => {
  const picture = await drawCaptcha('ACE');
  await Promise.all([upload(picture), upload(picture)]);
  const { avatarName } = (await upload(picture, 'text/html')).data;
  expect([await stored(), (await server.rows('upload')).length]).toEqual([[avatarName], 1]);

  await server.addAccount('li', { password: 'correct horse' });
  const browser = server.browser();
  await browser.signIn('li', 'correct horse');
  browser.token = undefined;
  const { response } = await browser.get(`/avatar/${avatarName}`);
  expect(response.headers).toMatchObject({
    'content-type': 'image/png',
    'x-content-type-options': 'nosniff',
  });
  expect(response.rawPayload.equals(picture)).toBe(true);
  expect((await server.visitor.get(`/avatar/${avatarName}`)).status).toBe(401);
  expect((await browser.get('/avatar/..%2Fqmc.sqlite')).status).toBe(404);
});

test.each([
  ['a page', '<html><script>', 422],
  ['an SVG', '<svg xmlns="http://www.w3.org/2000/svg"/>', 422],
  ['nothing', '', 422],
  ['too much', `GIF89a${'x'.repeat(2 * 2 ** 20)}`, 413],
])('%s sent as an avatar is refused, and leaves nothing', async (_name, content, status) => {
  expect([(await upload(Buffer.from(content))).status, await stored()]).toEqual([status, []]);
});

test('recent logins are the caller’s own, failures included, the newest first', async () => {
  const user = await server.addAccount('li', { password: 'correct horse' });
  await server.browser('192.0.2.7').signIn('li', 'wrong');
  await server.browser().signIn('admin', 'wrong');
  await server.browser().signIn('li', 'correct horse');
  expect((await user.get('/api/user/logins')).data).toMatchObject([
    { event: 'signed-in' },
    { event: 'wrong-password', address: '192.0.2.7' },
  ]);
});
