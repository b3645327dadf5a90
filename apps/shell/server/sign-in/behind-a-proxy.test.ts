import { expect, test } from '@jest/globals';
import { createHttp } from '@qmc/server-kit';
import { Browser, useServer } from '@qmc/testing';

const server = useServer();
const PASSWORD = 'correct horse';
const PROXY = '172.17.0.1';

test("a stranger at the same address uses up neither a known browser's guesses nor its captchas", async () => {
  for (const login of ['li', 'wu']) await server.addAccount(login, { password: PASSWORD });
  const [own, colleague, stranger] = [1, 2, 3].map(() => server.browser(PROXY));
  await own.signIn('li', PASSWORD);
  await colleague.signIn('wu', PASSWORD);
  await stranger.signIn('li', 'wrong');
  await server.setAll('throttle', { hits: 1000 }, { login: 'li' });
  // A browser is known only to those who have signed in on it.
  for (const other of [stranger, colleague]) expect((await other.signIn('li', PASSWORD)).status).toBe(429);

  await server.setAll('throttle', { hits: 1000 });
  const name = Object.keys(own.cookies).find((each) => each.startsWith('qmc_browser_'));
  stranger.cookies[name] = own.cookies[name].replace(/.$/, 'x');
  expect((await stranger.post('/api/code/getVerify')).status).toBe(429);
  expect((await own.signIn('li', PASSWORD)).status).toBe(200);

  stranger.cookies[name] = own.cookies[name];
  await own.data('/api/user/changePassword', { oldPassword: PASSWORD, newPassword: 'battery staple' });
  await server.setAll('throttle', { hits: 1000 }, { name: `captcha:${PROXY}` });
  const captchas = await Promise.all([own, stranger].map((each) => each.post('/api/code/getVerify')));
  expect(captchas.map(({ status }) => status)).toEqual([200, 429]);
});

test('the home page says when forwarded addresses are ignored, but not on the word of a stranger', async () => {
  const forwarded = { 'x-forwarded-for': '203.0.113.9' };
  const advice = async () =>
    (await server.admin.alerts()).filter((label) => label.includes('QMC_TRUST_PROXY'));
  await server.browser(PROXY).get('/login/link?token=wrong', forwarded);
  expect(await advice()).toEqual([]);
  await server.browser(PROXY).get(await server.loginLink('admin'), forwarded);
  expect(await advice()).toEqual([expect.stringContaining(`QMC_TRUST_PROXY=${PROXY}`)]);

  const app = await createHttp(server.store, { logger: false, trustProxy: [PROXY] });
  await new Browser({ app }, PROXY)
    .get(await server.loginLink('admin'), forwarded)
    .finally(() => app.close());
  expect(await advice()).toEqual([]);
});
