import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { IDLE_MINUTES } from '@qmc/contract';
import { DAY, HOUR, liveSessions, MINUTE, timestamp } from '@qmc/server-kit';
import { useServer } from '@qmc/testing';

const server = useServer();
const API = '/api/systemManage/setting';
const PASSWORD = 'correct horse';
const GIF = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');

const change = (changes, seen?) => server.admin.post(`${API}/update`, { changes, seen });
const site = async () => (await server.visitor.get('/api/site')).data;
const audited = async () =>
  (await server.rows('auditLog')).filter(
    ({ resource, outcome }) => resource === 'setting' && outcome === 'done',
  );
const isIn = async (browser) => (await browser.get('/api/user/console')).status === 200;

async function signedIn(fields?) {
  if ((await server.rows('account')).length === 1) await server.addAccount('li', { password: PASSWORD });
  const browser = server.browser();
  return Object.assign(browser, { reply: await browser.signIn('li', PASSWORD, fields) });
}

test('a change shows at once, is announced, and is audited with before and after; an auditor only reads', async () => {
  const auditor = await server.addAccount('wu', { roles: ['read-only-auditor'] });
  await change({ title: ' <b>示例平台</b> ', idleMinutes: 10, lockoutMinutes: 15 });
  await change({ idleMinutes: 10 });
  expect((await site()).title).toBe('<b>示例平台</b>');
  expect((await auditor.get('/api/events')).data).toMatchObject({ session: 1, setting: 1 });
  expect((await audited()).map(({ changes }) => JSON.parse(changes))).toEqual([
    [
      { field: 'title', label: '系统名称', before: null, after: '<b>示例平台</b>' },
      { field: 'idleMinutes', label: '无操作退出', before: '30 分钟', after: '10 分钟' },
    ],
  ]);
  expect((await auditor.data(`${API}/detail`)).settings).toMatchObject({ idleMinutes: 10, sessionHours: 12 });
  expect((await auditor.post(`${API}/update`, { changes: { title: '' } })).status).toBe(403);
  await change({ title: '' });
  expect((await site()).title).toBe('统一信息发布平台');
});

test('a wrong value is refused at its field, and nothing beside it is saved', async () => {
  const wrong = {
    lockoutFailures: 0,
    idleMinutes: 1,
    sessionHours: null,
    passwordLength: 7.5,
    caseNumbers: '123',
    title: 'a\nb',
    colour: 1,
  };
  for (const [name, value] of Object.entries(wrong)) {
    const { status, data } = await change({ footerTxt: '新页脚', [name]: value });
    expect([status, data.fields[0].field]).toEqual([422, `changes.${name}`]);
  }
  expect(await audited()).toEqual([]);
});

test('two administrators at once both keep their own fields, and the later is told of a clash', async () => {
  await Promise.all([
    change({ title: '甲' }, { title: '' }),
    change({ sessionHours: 8 }, { sessionHours: 12 }),
  ]);
  expect((await server.admin.data(`${API}/detail`)).settings).toMatchObject({ title: '甲', sessionHours: 8 });
  const replies = await Promise.all(['乙', '丙'].map((title) => change({ title }, { title: '甲' })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(replies.find(({ status }) => status === 409).msg).toBe(
    `系统名称刚被别人改为“${(await site()).title}”`,
  );
});

test('a logo is checked by content, is public, leaves no old file, and can go back to the default', async () => {
  const upload = (content) =>
    server.admin.post(`${API}/uploadLogo`, content, { 'content-type': 'image/png' });
  const files = () => readdir(join(server.location.dataDir, 'uploads'));
  expect((await upload(Buffer.from('<svg onload="x"/>'))).status).toBe(422);
  expect((await upload(Buffer.concat([GIF, Buffer.alloc(2 ** 19)]))).status).toBe(413);
  await Promise.all([upload(GIF), upload(GIF)]);
  const { logo } = await site();
  const { response } = await server.visitor.get(logo);
  expect([response.headers['content-type'], response.rawPayload, (await files()).length]).toEqual([
    'image/gif',
    GIF,
    1,
  ]);
  await server.admin.data(`${API}/resetLogo`);
  expect([(await site()).logo, (await server.visitor.get(logo)).status, await files()]).toEqual([
    '',
    404,
    [],
  ]);

  const { avatarName } = (
    await server.admin.post('/api/user/updateAvatar', GIF, { 'content-type': 'image/gif' })
  ).data;
  expect((await server.visitor.get(`/api/site/logo/${avatarName}`)).status).toBe(404);
});

describe('open sessions', () => {
  test('follow every idle time-out that can be chosen', async () => {
    await signedIn();
    for (const idleMinutes of IDLE_MINUTES) {
      await server.setAll('session', { seenAt: timestamp() });
      await change({ idleMinutes });
      for (const [margin, count] of [
        [-1, 1],
        [1, 0],
      ]) {
        await server.setAll('session', { seenAt: timestamp(-(idleMinutes + margin) * MINUTE) });
        expect(await liveSessions(server.db).select('id').execute()).toHaveLength(count);
      }
    }
  });

  test.each([
    ['idleMinutes', 5, 60, () => ({ seenAt: timestamp(-6 * MINUTE) })],
    ['sessionHours', 1, 24, () => ({ createdAt: timestamp(-2 * HOUR) })],
  ])(
    'end when %s is tightened, and do not come back when it is loosened',
    async (name, tight, loose, aged) => {
      const [plain, remembered] = [await signedIn(), await signedIn({ rememberMe: 'true' })];
      await server.setAll('session', aged());
      expect(await isIn(plain)).toBe(true);
      await change({ [name]: tight });
      expect([await isIn(plain), await isIn(remembered)]).toEqual([false, true]);
      await change({ [name]: loose });
      expect(await isIn(plain)).toBe(false);
    },
  );

  test('lose 记住我 when it is forbidden, and new ones do not get it', async () => {
    const earlier = await signedIn({ rememberMe: 'true' });
    await change({ allowRemember: false, sessionHours: 2 });
    const later = await signedIn({ rememberMe: 'true' });
    expect(
      later.reply.response.cookies
        .filter(({ name }) => !name.startsWith('qmc_browser_'))
        .map(({ maxAge }) => maxAge),
    ).toEqual([undefined, undefined, undefined]);
    for (const { createdAt, expiresAt } of await server.rows('session'))
      expect(Math.round((Date.parse(expiresAt) - Date.parse(createdAt)) / MINUTE)).toBe(120);
    await server.setAll('session', { seenAt: timestamp(-31 * MINUTE) });
    expect([await isIn(earlier), await isIn(later)]).toEqual([false, false]);
  });
});

test('the lockout follows its settings', async () => {
  await change({ lockoutFailures: 3, lockoutMinutes: 40 });
  const browser = await signedIn();
  for (let i = 0; i < 3; i += 1) expect((await browser.signIn('li', 'wrong')).status).toBe(422);
  expect((await browser.signIn('li', PASSWORD)).msg).toContain('40 分钟');
});

test('an aged password opens only the form that replaces it, under the rules of the day', async () => {
  await signedIn();
  await server.setAll('account', { passwordSetAt: timestamp(-91 * DAY) });
  expect(await isIn(await signedIn())).toBe(true);
  await change({ passwordDays: 90, passwordLength: 14, passwordKinds: 3 });
  const browser = await signedIn();
  expect([browser.reply.data.passwordAged, await isIn(browser)]).toEqual([true, false]);
  const choose = async (newPassword) => (await browser.post('/api/user/changePassword', { newPassword })).msg;
  expect(await choose('Lamp otter 47')).toBe('新密码至少 14 位');
  expect(await choose('lamp otter ｔｒａｉｎ')).toContain('中的 3 种');
  expect(await choose('lamp otter train 47')).toBe('成功');
  expect((await browser.signIn('li', 'lamp otter train 47')).data.mustChangePassword).toBe(false);
});
