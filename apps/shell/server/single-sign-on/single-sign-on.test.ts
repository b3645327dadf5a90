import { beforeEach, describe, expect, test } from '@jest/globals';
import { timestamp } from '@qmc/server-kit';
import { nextTotpCode, Records, useServer } from '@qmc/testing';
import { comeBack, HOME, useProviders } from '../../testing/use-providers';

const services = useProviders({ withOidc: true });
const server = useServer();
const accounts = new Records('account', () => server.admin, 'system');
const PASSWORD = 'Correct-horse-7';
const RECORD = '/enterprise/list?open=1&keyword=%E7%A4%BA';

let li;
beforeEach(async () => {
  await server.addAccount('li', { password: PASSWORD });
  li = (await server.rows('account')).find(({ login }) => login === 'li');
});

const locationOf = ({ response }) => response.headers.location;
const link = (provider, subject = 'ZhangSan', id = li.id) =>
  accounts.post('setIdentity', { id, provider, subject });
const events = async () =>
  (await server.rows('loginLog')).sort((a, b) => a.id.localeCompare(b.id)).map(({ event }) => event);
const begin = async (browser, provider) =>
  comeBack(locationOf(await browser.get(`/login/sso/${provider}?redirect=${encodeURIComponent(RECORD)}`)));

/** Where the browser lands, what it is told there, and whom it is signed in as. */
async function arrive(browser, path) {
  delete browser.cookies.qmc_refusal;
  const at = locationOf(await browser.get(path));
  browser.token = browser.cookies.TOEKN;
  return {
    at,
    said: browser.cookies.qmc_refusal,
    login: (await browser.get('/api/user/console')).data?.user.login,
  };
}
const signIn = async (provider, browser = server.browser()) =>
  arrive(browser, await begin(browser, provider));
const refused = (words) => ({
  at: expect.stringMatching(/^\/login\?.*sso=refused$/),
  said: expect.stringContaining(words),
  login: undefined,
});

describe.each(['oidc', 'wecom', 'dingtalk'])('%s', (provider) => {
  const service = () => (provider === 'oidc' ? services.oidc : services.office);

  test('signs in only the account that was linked, never a namesake, and leads to the wanted page', async () => {
    await server.addAccount('zhangsan');
    expect(await signIn(provider)).toEqual(refused('还没有绑定'));
    await link(provider);
    expect(await signIn(provider)).toEqual({ at: RECORD, login: 'li' });
    expect(await events()).toEqual(['sso-unlinked', `signed-in-by-${provider}`]);
    expect((await server.rows('loginLog')).map(({ login }) => login)).toContain(`(${provider}) ZhangSan`);
  });

  test("refuses a used callback, another browser's, an old one, and a used code under a new state", async () => {
    await link(provider);
    const [owner, other] = [server.browser(), server.browser()];
    const [callback, others] = [await begin(owner, provider), await begin(other, provider)];
    expect(await arrive(other, callback)).toEqual(refused('不是从这个浏览器发起的'));
    const before = { ...owner.cookies };
    expect((await arrive(owner, callback)).login).toBe('li');
    expect(await arrive(Object.assign(server.browser(), { cookies: before }), callback)).toEqual(
      refused('已用过'),
    );
    expect(await arrive(other, callback.replace(/state=\w+/, /state=\w+/.exec(others)[0]))).toEqual(
      refused('授权'),
    );
    const late = await begin(other, provider);
    await server.setAll('providerVisit', { expiresAt: timestamp(-1) });
    expect(await arrive(other, late)).toEqual(refused('已过期'));
    expect(await events()).toEqual([
      'sso-foreign-state',
      `signed-in-by-${provider}`,
      'sso-foreign-state',
      'sso-refused',
      'sso-foreign-state',
    ]);
  });

  test('refuses someone who declines, and a disabled account', async () => {
    await link(provider);
    await accounts.data('disable', { ids: [li.id] });
    expect(await signIn(provider)).toEqual(refused('已被停用'));
    service().user = undefined;
    expect(await signIn(provider)).toEqual(refused('请重试'));
    expect(await events()).toEqual(['unknown-login', 'sso-refused']);
  });

  test.each([
    ['hangs', '没有按时答复'],
    ['garbles', '答复'],
    ['is down', '连不上'],
  ])('says so if it %s, and the password and a link still work', async (fault, words) => {
    await link(provider);
    const browser = server.browser();
    const callback = await begin(browser, provider);
    if (fault === 'is down') await service().stop();
    else service().fault = fault;
    if (fault === 'hangs') process.env.QMC_PROVIDER_TIMEOUT = '1';
    // A kept connection that was just closed fails in another way than a new one.
    if (fault === 'is down') await fetch(service().url).catch(() => undefined);
    expect(await arrive(browser, callback)).toEqual(refused(words));
    expect((await browser.signIn('li', PASSWORD)).code).toBe(0);
    await server.browser().follow(await server.loginLink('li'));
    expect(await events()).toEqual(['sso-unavailable', 'signed-in', 'signed-in-by-link']);
  });

  test('names a wrong secret without showing it', async () => {
    await link(provider);
    for (const name of ['OIDC_CLIENT', 'WECOM', 'DINGTALK_CLIENT'])
      process.env[`QMC_${name}_SECRET`] = 'wrong-secret';
    const outcome = await signIn(provider);
    expect(outcome).toEqual(refused('不接受'));
    expect(outcome.said).not.toMatch(/wrong-secret|example-app/);
  });

  test('is linked by its owner, who gives the password, and unlinked again', async () => {
    const browser = server.browser();
    await browser.signIn('li', PASSWORD);
    const start = (password) => browser.post('/api/user/identities/link', { provider, password });
    expect((await start('wrong')).status).toBe(422);
    expect(await arrive(browser, await comeBack((await start(PASSWORD)).data.address))).toEqual({
      at: '/user/center?tab=identities',
      login: 'li',
    });
    expect((await signIn(provider)).login).toBe('li');
    await browser.data('/api/user/identities/unlink', { provider });
    expect(await signIn(provider)).toEqual(refused('还没有绑定'));
  });
});

test.each([
  ['wecom', 'Stranger'],
  ['wecom', 'corp-other/ZhangSan'],
  ['dingtalk', 'Stranger'],
  ['dingtalk', 'Departed'],
])('%s refuses the outsider %s, even if that id is linked', async (provider, user) => {
  await link(provider, user.split('/').at(-1));
  services.office.user = user;
  expect(await signIn(provider)).toEqual(refused('本单位'));
  expect(await events()).toEqual(['sso-outsider']);
});

test.each([
  ['wxwork/4.1', 'wecom', '/connect/oauth2/authorize'],
  ['AliApp(DingTalk/7.5)', 'dingtalk', '/oauth2/auth'],
])(
  'inside %s a page signs in by itself, and the login page stays reachable',
  async (agent, provider, page) => {
    await link(provider);
    const browser = server.browser();
    const get = (path) => browser.get(path, { 'user-agent': `Mozilla/5.0 ${agent}` });
    expect((await get('/login')).status).toBe(200);
    const atProvider = locationOf(await get(locationOf(await get(RECORD))));
    expect(new URL(atProvider).pathname).toBe(page);
    expect(await arrive(browser, await comeBack(atProvider))).toEqual({ at: RECORD, login: 'li' });
  },
);

test('a second factor is asked for, and one that a role requires must be set up first, without a password', async () => {
  await server.addRole('strict', { permissions: ['enterprise:view'], secondFactor: 'required' });
  await server.addAccount('wu', { roles: ['strict'] });
  await link('wecom', 'zhangsan', (await server.rows('account')).find(({ login }) => login === 'wu').id);
  const first = server.browser();
  await signIn('wecom', first);
  expect((await first.post('/api/qualityManage/enterprise/selectList')).data.reason).toBe(
    'enrolment-required',
  );
  const { secret } = await first.enrol();

  const second = server.browser();
  expect(await signIn('wecom', second)).toEqual({ at: expect.stringMatching(/sso=code$/) });
  expect((await second.secondStep(nextTotpCode(secret))).code).toBe(0);
  expect((await second.post('/api/qualityManage/enterprise/selectList')).code).toBe(0);
  expect(await events()).toEqual(['signed-in-by-wecom', 'signed-in-by-wecom']);
  await server.setAll('session', { createdAt: timestamp(-16 * 60_000) });
  expect((await second.post('/api/user/changePassword', { newPassword: PASSWORD })).msg).toContain(
    '重新登录',
  );
});

test('single sign-on does not stand in for a password that was chosen', async () => {
  await link('oidc');
  const browser = server.browser();
  await signIn('oidc', browser);
  expect((await browser.post('/api/user/changePassword', { newPassword: 'Another-horse-8' })).msg).toBe(
    '请输入当前密码',
  );
});

test('a link that was begun in a session that has ended links nothing', async () => {
  const browser = server.browser();
  await browser.signIn('li', PASSWORD);
  const { address } = await browser.data('/api/user/identities/link', {
    provider: 'wecom',
    password: PASSWORD,
  });
  await browser.data('/api/user/logout');
  expect((await arrive(browser, await comeBack(address))).said).toContain('没有绑定');
  expect(await server.rows('outsideIdentity')).toEqual([]);
});

test('an identity has one account, its owner is told, and it does not outlive a reset or a change of organisation', async () => {
  await server.addAccount('wu');
  const wu = (await server.rows('account')).find(({ login }) => login === 'wu');
  await link('wecom');
  expect((await link('wecom', 'ZHANGSAN', wu.id)).msg).toContain('已绑定另一个用户');
  expect((await server.rows('notification')).map(({ title }) => title)).toContain(
    'admin 为您绑定了企业微信账号',
  );
  await link('oidc');
  process.env.QMC_WECOM_CORP_ID = 'corp-new';
  expect((await accounts.data('selectIdentities', { id: li.id })).map(({ subject }) => subject)).toEqual([
    'ZhangSan',
    null,
    null,
  ]);
  await accounts.data('resetPassword', { ids: [li.id] });
  expect(await server.rows('outsideIdentity')).toEqual([]);
});

test('an administrator links neither their own account, nor a stronger one, nor a list of people', async () => {
  await server.addRole('desk', { permissions: ['account:view', 'account:update', 'account:resetPassword'] });
  const desk = accounts.as(await server.addAccount('desk', { roles: ['desk'] }));
  const admin = (await server.rows('account')).find(({ login }) => login === 'admin');
  expect((await link('wecom', 'LiSi', admin.id)).status).toBe(409);
  expect((await desk.post('setIdentity', { id: admin.id, provider: 'wecom', subject: 'LiSi' })).status).toBe(
    403,
  );
  for (const subject of ['@all', 'a|b', 'a,b', '张 三'])
    expect((await link('wecom', subject)).status).toBe(422);
});

test('the way back stays on this site, and a sign-in begins at the public address', async () => {
  await link('wecom');
  const browser = server.browser();
  const atProvider = locationOf(await browser.get('/login/sso/wecom?redirect=//elsewhere.example'));
  expect((await arrive(browser, await comeBack(atProvider))).at).toBe('/audit/dashboard');
  process.env.QMC_PUBLIC_URL = 'https://qmc.example';
  const moved = new URL(locationOf(await browser.get('/login/sso/wecom')));
  expect(moved.origin).not.toBe(HOME);
  const { searchParams } = new URL(locationOf(await browser.get(moved.pathname + moved.search)));
  expect(searchParams.get('redirect_uri')).toBe('https://qmc.example/login/sso/wecom/callback');
});

test("the application's token is kept, and fetched again once it is rejected", async () => {
  await link('wecom');
  const fetches = () => services.office.asked.filter((path) => path.endsWith('gettoken')).length;
  for (const expected of [1, 1, 2]) {
    if (expected === 2) services.office.tokens.clear();
    expect([(await signIn('wecom')).login, fetches()]).toEqual(['li', expected]);
  }
});

test.each([
  ['removed', (id) => link('wecom', null, id)],
  ['replaced', (id) => link('wecom', 'LiSi', id)],
  ['reset with an account that never had a password', (id) => accounts.data('resetPassword', { ids: [id] })],
])('whoever came by a link is out once it is %s', async (_how, change) => {
  await server.addAccount('wu');
  const { id } = (await server.rows('account')).find(({ login }) => login === 'wu');
  await link('wecom', 'ZhangSan', id);
  const browser = server.browser();
  await signIn('wecom', browser);
  await change(id);
  expect([(await browser.get('/api/user/console')).status, await signIn('wecom')]).toEqual([
    401,
    refused('还没有绑定'),
  ]);
});

test.each([
  [true, 1],
  [undefined, 0],
])("the owner's new password with keepIdentities %s leaves %i link", async (keepIdentities, left) => {
  await link('wecom');
  const browser = server.browser();
  await signIn('wecom', browser);
  await browser.data('/api/user/changePassword', {
    oldPassword: PASSWORD,
    newPassword: 'Another-horse-8',
    keepIdentities,
  });
  expect([
    (await server.rows('outsideIdentity')).length,
    (await browser.get('/api/user/console')).status,
  ]).toEqual([left, 200]);
});
