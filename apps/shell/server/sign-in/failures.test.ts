import { describe, expect, test } from '@jest/globals';
import { DAY, findAccount, hashPassword, MINUTE, timestamp } from '@qmc/server-kit';
import { lockedLogins, resetPassword, unlockLogin, useServer } from '@qmc/testing';
import { createLoginLink, handOutPassword } from '..';

const server = useServer();
const PASSWORD = 'correct horse';

const log = () => server.db.selectFrom('loginLog').selectAll().orderBy('id').execute();
const setAccount = (login, values) =>
  server.write(({ db }) => db.updateTable('account').set(values).where('login', '=', login).execute());

test('every failure reads alike to the caller, and the log tells them apart', async () => {
  for (const login of ['li', 'disabled', 'deleted']) await server.addAccount(login, { password: PASSWORD });
  await setAccount('disabled', { status: 'disabled' });
  await setAccount('deleted', { deletedAt: timestamp() });
  const replies = [];
  for (const login of ['li', 'admin', 'disabled', 'deleted', 'nobody']) {
    const { response } = await server.browser().signIn(login, login === 'li' ? 'wrong' : PASSWORD);
    replies.push([response.statusCode, response.body, Object.keys(response.headers)]);
  }
  expect(replies).toEqual(Array(5).fill([422, expect.stringContaining('用户名或密码错误'), replies[0][2]]));
  expect(new Set(replies.map(([, body]) => body)).size).toBe(1);
  expect((await log()).map(({ login, event, accountId }) => [login, event, accountId !== null])).toEqual([
    ['li', 'wrong-password', true],
    ['admin', 'wrong-password', true],
    ['disabled', 'unknown-login', true],
    ['deleted', 'unknown-login', true],
    ['nobody', 'unknown-login', false],
  ]);
});

test('a password typed into the login box is stored nowhere, while a short mistyped login or a formula is', async () => {
  const cases = [
    ['Tr4in-Lamp-Otter', 'x', 'T******'],
    ['@Otter2026', 'x', '@******'],
    ['correct horse', 'x', 'c******'],
    ['otterlamp2026', 'admin', 'o******'],
    ['otterlamp2027', 'otterlamp2027', 'o******'],
    ['otterlamp2028', 'x', 'o******'],
    ['Admni', 'x', 'Admni'],
    ['=HYPERLINK("x","Y")', 'admin', '=HYPERLINK("x","Y")'],
    ["@SUM(1)*cmd|' /C x'!A0", 'x', "@SUM(1)*cmd|' /C x'!A0"],
  ];
  const browser = server.browser();
  for (const [login, password] of cases) await browser.signIn(login, password);
  await browser.signIn(cases[0][0], 'x', { code: 'none' });
  expect((await log()).map(({ login }) => login)).toEqual([
    ...cases.map(([, , logged]) => logged),
    'T******',
  ]);
  expect(JSON.stringify([await log(), await server.rows('throttle')])).not.toMatch(/otter|horse/i);
});

describe('a lockout', () => {
  const fail = async (times, address, login = 'li') => {
    for (let i = 0; i < times; i += 1) await server.browser(address?.(i)).signIn(login, 'wrong');
  };

  test("covers a stranger's whole /64 but no other, rings the owner's bell once, and can be lifted", async () => {
    const owner = await server.addAccount('li', { password: PASSWORD });
    const warnings = async () =>
      (await owner.data('/api/systemManage/notification/selectList')).content.filter(({ title }) =>
        title.includes('输错'),
      );
    await fail(4, (i) => `2001:db8::${i + 1}`);
    expect([await warnings(), await lockedLogins(server.db)]).toEqual([[], new Set()]);
    await fail(1, () => '2001:db8::5');
    await fail(5);
    expect(await warnings()).toMatchObject([{ body: expect.stringContaining('2001:db8::5') }]);
    expect(await lockedLogins(server.db)).toEqual(new Set(['li']));
    expect((await server.browser('2001:db8::99').signIn('li', PASSWORD)).status).toBe(429);
    expect((await server.browser('2001:db8:0:1::1').signIn('li', PASSWORD)).status).toBe(200);
    await server.write((context) => unlockLogin(context, 'li'));
    expect((await server.browser('2001:db8::99').signIn('li', PASSWORD)).status).toBe(200);
  });

  test('lasts its whole time from the last failure, and meets an unknown login too', async () => {
    await fail(4, undefined, 'nobody');
    await server.setAll('throttle', { expiresAt: timestamp(MINUTE) });
    await fail(1, undefined, 'nobody');
    expect((await server.browser().signIn('nobody', 'x')).msg).toBe('密码错误次数过多，请 15 分钟后再试');
  });
});

test('a handed-out password ends after seven days, and each start hands out one that works', async () => {
  const handOut = () => handOutPassword(server.store.system, 'admin', { mustChange: false });
  const password = await handOut();
  await server.setAll('account', { passwordSetAt: timestamp(-7 * DAY + MINUTE) });
  expect((await server.browser().signIn('admin', password)).status).toBe(200);
  await server.setAll('account', { passwordSetAt: timestamp(-7 * DAY - MINUTE), signedInAt: null });
  expect(await server.browser().signIn('admin', password)).toMatchObject({
    status: 422,
    msg: expect.stringContaining('已经失效'),
  });
  expect([(await log()).at(-1).event, (await server.rows('account'))[0].signedInAt]).toEqual([
    'expired-password',
    null,
  ]);
  expect((await server.browser().signIn('admin', await handOut())).status).toBe(200);
  expect((await server.rows('account'))[0].signedInAt).toBe(
    (await server.rows('session'))
      .map((row) => row.createdAt)
      .sort()
      .at(-1),
  );
});

test('a reset ends the sessions and unused links, but not the API tokens', async () => {
  const script = await server.addAccount('li', { password: PASSWORD });
  const browser = server.browser();
  await browser.signIn('li', PASSWORD);
  const [account, hash] = [await findAccount(server.db, { login: 'li' }), await hashPassword('handed out')];
  const link = await server.write((context) => createLoginLink(context, account));
  await server.write((context) => resetPassword(context, account, hash));
  expect([
    (await browser.get('/api/user/console')).status,
    (await script.get('/api/user/console')).status,
  ]).toEqual([401, 200]);
  expect((await browser.get(link)).response.headers.location).toBe('/login?link=invalid');
  expect((await browser.signIn('li', 'handed out')).data.mustChangePassword).toBe(true);
  expect(await browser.post('/api/user/changePassword', { newPassword: 'Woaini1314' })).toMatchObject({
    status: 422,
    data: { fields: [{ field: 'newPassword', message: expect.stringContaining('太常见') }] },
  });
});
