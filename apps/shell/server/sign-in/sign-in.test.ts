import { describe, expect, test } from '@jest/globals';
import { findAccount, MINUTE, timestamp } from '@qmc/server-kit';
import { useServer } from '@qmc/testing';
import { createLoginLink, handOutPassword } from '..';

const server = useServer();
const PASSWORD = 'correct horse';
const CONSOLE = '/api/user/console';
const CHANGE = '/api/user/changePassword';

async function signedIn(fields) {
  if (!(await findAccount(server.db, { login: 'li' }))) await server.addAccount('li', { password: PASSWORD });
  const browser = server.browser();
  return { browser, reply: await browser.signIn('li', PASSWORD, fields) };
}

const events = async () =>
  (await server.db.selectFrom('loginLog').select('event').orderBy('id').execute()).map((row) => row.event);

describe('the captcha', () => {
  test('is a raster image', async () => {
    const { response } = await server.browser().post('/api/code/getVerify');
    expect(response.headers['content-type']).toBe('image/png');
    expect(response.rawPayload.subarray(1, 4).toString()).toBe('PNG');
  });

  test('works once, whether it was answered rightly or not', async () => {
    const { browser } = await signedIn();
    for (const first of ['right', 'wrong']) {
      const code = await browser.captcha();
      const reply = await browser.signIn('li', PASSWORD, {
        code: first === 'right' ? code.toLowerCase() : '0000',
      });
      expect(reply.status).toBe(first === 'right' ? 200 : 422);
      expect(await browser.signIn('li', PASSWORD, { code })).toMatchObject({
        status: 422,
        msg: expect.stringContaining('验证码已过期'),
      });
    }
  });

  test('lets one of several parallel attempts through', async () => {
    const { browser } = await signedIn();
    const code = await browser.captcha();
    const replies = await Promise.all([1, 2, 3, 4].map(() => browser.signIn('li', PASSWORD, { code })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 422, 422, 422]);
  });

  test('of one window stays good when two more windows fetch theirs, but not beyond', async () => {
    const { browser } = await signedIn();
    for (const [later, status] of [
      [2, 200],
      [3, 422],
    ]) {
      const code = await browser.captcha();
      for (let i = 0; i < later; i += 1) await browser.captcha();
      expect((await browser.signIn('li', PASSWORD, { code })).status).toBe(status);
    }
  });

  test('is useless in another browser, or after its time', async () => {
    const { browser } = await signedIn();
    const code = await browser.captcha();
    expect((await server.browser().signIn('li', PASSWORD, { code })).status).toBe(422);
    await server.setAll('captcha', { expiresAt: timestamp(-1) });
    expect((await browser.signIn('li', PASSWORD, { code })).status).toBe(422);
  });
});

describe('signing in', () => {
  test('answers with the token and user id, sets them as cookies, and stores only hashes', async () => {
    const { browser, reply } = await signedIn();
    expect(browser.cookies).toMatchObject({ TOEKN: reply.data.token, USER_ID: reply.data.userId });
    const own = reply.response.cookies.find(({ name }) => name === `qmc_session_${server.store.id}`);
    expect(own).toMatchObject({ httpOnly: true, sameSite: 'Lax' });
    expect(own.maxAge).toBeUndefined();
    const stored = JSON.stringify(
      await Promise.all(['session', 'account', 'apiToken'].map((table) => server.rows(table))),
    );
    for (const secret of [reply.data.token, own.value, PASSWORD, server.admin.token])
      expect(stored).not.toContain(secret);
    expect(stored).toContain('$argon2id$');
  });

  test('a remembered session keeps its cookies for a day and outlasts a long pause; another does not', async () => {
    const [plain, remembered] = [await signedIn(), await signedIn({ rememberMe: 'true' })];
    expect(
      remembered.reply.response.cookies
        .filter(({ name }) => !name.startsWith('qmc_browser_'))
        .map(({ maxAge }) => maxAge),
    ).toEqual([86_400, 86_400, 86_400]);
    await server.setAll('session', { seenAt: timestamp(-31 * MINUTE) });
    expect((await plain.browser.get(CONSOLE)).status).toBe(401);
    expect((await remembered.browser.get(CONSOLE)).status).toBe(200);
    await server.setAll('session', { expiresAt: timestamp(-1) });
    expect((await remembered.browser.get(CONSOLE)).status).toBe(401);
  });

  test('a looping script is stopped before it can fill the log', async () => {
    const browser = server.browser();
    for (let i = 0; i < 35; i += 1)
      await Promise.all([browser.signIn('x', 'x', { code: 'x' }), browser.get('/login/link?token=x')]);
    expect(await events()).toHaveLength(60);
  });

  test('a login typed in capitals or full-width letters works', async () => {
    const { browser } = await signedIn();
    expect((await browser.signIn(' ＬI ', PASSWORD)).code).toBe(0);
  });

  test('five wrong passwords block that address for a while, across a restart, but not the owner elsewhere', async () => {
    const { browser } = await signedIn();
    for (let i = 0; i < 5; i += 1) expect((await browser.signIn('li', 'wrong')).status).toBe(422);
    await server.restart();
    expect(await browser.signIn('li', PASSWORD)).toMatchObject({
      status: 429,
      msg: expect.stringContaining('15 分钟'),
    });
    expect((await server.browser('192.0.2.2').signIn('li', PASSWORD)).code).toBe(0);
    await server.setAll('throttle', { expiresAt: timestamp(-1) });
    expect((await browser.signIn('li', PASSWORD)).code).toBe(0);
  });
});

describe('a session', () => {
  test('needs both the token header and the HttpOnly cookie; userId counts for nothing', async () => {
    const { browser, reply } = await signedIn();
    const { token } = reply.data;
    const admin = await findAccount(server.db, { login: 'admin' });
    expect(
      (await server.visitor.get(CONSOLE, { 'Authentication-Token': token, cookie: `TOEKN=${token}` })).status,
    ).toBe(401);
    browser.token = undefined;
    expect((await browser.get(CONSOLE)).status).toBe(401);
    expect((await browser.get(CONSOLE, { token, userId: admin.id })).data.user.login).toBe('li');
  });

  test('ends on the server at logout', async () => {
    const { browser } = await signedIn();
    const cookies = { ...browser.cookies };
    await browser.data('/api/user/logout');
    browser.cookies = cookies;
    expect((await browser.get(CONSOLE)).status).toBe(401);
    expect(await events()).toEqual(['signed-in', 'signed-out']);
  });

  test('ends, with every API token, when its account is disabled', async () => {
    const { browser } = await signedIn();
    await server.setAll('account', { status: 'disabled' });
    expect([(await browser.get(CONSOLE)).status, (await server.admin.get(CONSOLE)).status]).toEqual([
      401, 401,
    ]);
  });
});

describe('passwords', () => {
  const handOut = () => handOutPassword(server.store.system, 'admin', { mustChange: true });

  test('the initial one opens nothing until it is replaced, and is not handed out again after that', async () => {
    const [older, initial] = [await handOut(), await handOut()];
    const browser = server.browser();
    expect((await browser.signIn('admin', older)).status).toBe(422);
    expect((await browser.signIn('admin', initial)).data.mustChangePassword).toBe(true);
    expect(await browser.get(CONSOLE)).toMatchObject({
      status: 403,
      data: { reason: 'password-change-required' },
    });
    for (const newPassword of ['short', '1234567890', initial])
      expect((await browser.post(CHANGE, { newPassword })).status).toBe(422);
    await browser.data(CHANGE, { newPassword: PASSWORD });
    expect((await browser.get(CONSOLE)).status).toBe(200);
    expect(await handOut()).toBeUndefined();
  });

  test('no sign-in with the old one outlives a change, however they overlap', async () => {
    const { browser } = await signedIn();
    const others = [1, 2, 3, 4].map((n) => server.browser(`192.0.2.${n + 1}`));
    const keepSigningIn = async (other) => {
      while ((await other.signIn('li', PASSWORD)).code === 0);
    };
    await Promise.all([
      ...others.map(keepSigningIn),
      browser.data(CHANGE, { oldPassword: PASSWORD, newPassword: 'battery staple' }),
    ]);
    expect(await server.rows('session')).toHaveLength(1);
  });

  test('a change ends the tokens that were made with the old one, unless they are to be kept', async () => {
    const { browser } = await signedIn();
    await server.setAll('apiToken', { byCommand: 0 });
    const { length } = await server.rows('apiToken');
    await browser.data(CHANGE, { oldPassword: PASSWORD, newPassword: 'battery staple', keepTokens: true });
    expect(await server.rows('apiToken')).toHaveLength(length);
    await browser.data(CHANGE, { oldPassword: 'battery staple', newPassword: PASSWORD });
    expect(await server.rows('apiToken')).toHaveLength(length - 1);
  });

  test('a change needs the old one and ends the other sessions', async () => {
    const [{ browser }, other] = [await signedIn(), await signedIn()];
    for (const oldPassword of [undefined, 'wrong']) {
      expect(
        (await browser.post(CHANGE, { oldPassword, newPassword: 'battery staple' })).data.fields[0].field,
      ).toBe('oldPassword');
    }
    await browser.data(CHANGE, { oldPassword: PASSWORD, newPassword: 'battery staple' });
    expect([(await browser.get(CONSOLE)).status, (await other.browser.get(CONSOLE)).status]).toEqual([
      200, 401,
    ]);
    expect((await other.browser.signIn('li', 'battery staple')).code).toBe(0);
  });
});

describe('a sign-in link', () => {
  const newLink = () =>
    server.write(async (context) =>
      createLoginLink(context, await findAccount(context.db, { login: 'admin' })),
    );
  const follow = async (browser, link) => (await browser.get(link)).response.headers.location;

  test('lands on the dashboard once, is logged, and lets a forgotten password be replaced', async () => {
    const link = await newLink();
    const browser = server.browser();
    expect(await follow(browser, link)).toBe('/audit/dashboard');
    browser.token = browser.cookies.TOEKN;
    await browser.data(CHANGE, { newPassword: PASSWORD });
    expect(await follow(server.browser(), link)).toBe('/login?link=invalid');
    expect(await events()).toEqual(['signed-in-by-link', 'invalid-link']);
  });

  test('is short-lived', async () => {
    const link = await newLink();
    await server.setAll('loginLink', { expiresAt: timestamp(-1) });
    expect(await follow(server.browser(), link)).toBe('/login?link=invalid');
  });
});
