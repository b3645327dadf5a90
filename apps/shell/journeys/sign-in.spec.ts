import {
  beginEnterprise,
  button,
  captchaAnswer,
  demoPassword,
  download,
  expect,
  fromUserMenu,
  rows,
  signIn,
  submitLogin,
  test,
} from '@qmc/e2e';
import { totpCode } from '../../server/testing/authenticator';

test('signing in over plain HTTP: mistakes, remember me, the way back, and signing out', async ({
  page,
  context,
  qmc,
}) => {
  const address = `${qmc.url}/enterprise/list?keyword=ql&sort=name.asc`;
  await page.goto(address);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, '登录').click();
  await expect(page.getByRole('alert')).toHaveText('请输入用户名');

  await captchaAnswer(page, qmc);
  const sent = page.waitForRequest('**/api/user/login');
  await submitLogin(page, qmc, 'clerk', 'wrong');
  await expect(page.getByRole('alert')).toHaveText('用户名或密码错误');
  expect((await sent).postData()).toMatch(/^longinName=clerk&passWord=wrong&code=\w{4}$/);
  expect((await sent).headers()).toMatchObject({
    'content-type': 'application/x-www-form-urlencoded',
    token: '',
    userid: '',
  });
  await expect(page.getByLabel('用户名')).toHaveValue('clerk');

  await page.getByLabel('记住我').check();
  await submitLogin(page, qmc, 'clerk', demoPassword(qmc, 'clerk'));
  await expect(page).toHaveURL(address);
  await expect(rows(page).first()).toContainText('青岚');
  const token = async () => (await context.cookies()).find(({ name }) => name === 'TOEKN');
  expect(Math.round(((await token()).expires - Date.now() / 1000) / 3600)).toBe(24);

  await fromUserMenu(page, '个人中心');
  await expect(rows(page)).toHaveText([/登录成功127.0.0.1Chrome/, /密码错误/, /登录成功192.0.2/]);

  await button(page, '示例专员').click();
  await page.getByRole('menuitem', { name: '退出登录' }).click();
  await expect(page.getByRole('dialog', { name: '提示' })).toContainText('确定注销并退出系统吗？');
  await expect(page.getByRole('dialog').getByRole('button')).toHaveText(['取消', '确定']);
  await button(page, '确定').click();
  await expect(page).toHaveURL(`${qmc.url}/login`);
  expect([await token(), qmc.sql('select * from session')]).toEqual([undefined, []]);
  expect((await context.cookies()).map(({ name }) => name)).not.toContain('USER_ID');
});

test('the console is fetched while the user types, so entering it downloads none of it', async ({
  page,
  qmc,
}) => {
  await page.goto(`${qmc.url}/login`);
  const ahead = page.waitForEvent('requestfinished', (request) => /\/console\.\w+\.js/.test(request.url()));
  await page.getByLabel('用户名').fill('a');
  await ahead;
  await submitLogin(page, qmc, 'admin', demoPassword(qmc, 'admin'));
  await expect(page.getByRole('heading', { name: '管理员，您好' })).toBeVisible();
  const transferred = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => /\/(console|react)\.\w+\.js/.test(name))
      .map(({ transferSize }) => transferSize),
  );
  expect(transferred).toEqual([0, 0]);
});

test("each demo account's printed link works once", async ({ page, qmc }) => {
  const links = qmc.server.output.match(/http:\S+token=\S+/g);
  const accounts = qmc.sql('select name from account order by id');
  expect(links).toHaveLength(accounts.length);
  // The worker's server may have printed them more than ten minutes ago.
  qmc.sql('update login_link set expires_at = ?', new Date(Date.now() + 3_600_000).toISOString());
  await page.goto(links[0]);
  await expect(page.getByRole('heading', { name: `${accounts[0].name}，您好` })).toBeVisible();
  for (const link of links.slice(1)) await fetch(link, { redirect: 'manual' });
  expect(
    qmc.sql('select name from session join account on account.id = account_id order by session.id'),
  ).toEqual(accounts);
  await page.goto(links[0]);
  await expect(page.getByRole('alert')).toContainText('登录链接已用过');
});

test(
  'two consoles on one host do not sign each other out',
  { tag: '@servers' },
  async ({ context, qmc, install }) => {
    const other = await install().start();
    const [first, second] = [await context.newPage(), await context.newPage()];
    await signIn(first, qmc);
    await signIn(second, other);
    for (const [page, each] of [
      [first, qmc],
      [second, other],
    ]) {
      await page.goto(`${each.url}/platform/user`);
      await expect(rows(page)).toHaveCount(each === qmc ? qmc.sql('select id from account').length : 1);
    }
  },
);

test('a page runs no script but its own', async ({ page, qmc, offences }) => {
  await signIn(page, qmc);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => offences.splice(0)).toEqual([expect.stringContaining("script-src 'self'")]);
});

test('a role that comes to require a second factor has its user enrol, keeps the form, and asks for a code', async ({
  page,
  colleague,
  qmc,
}) => {
  const password = demoPassword(qmc, 'clerk');
  await page.goto(`${qmc.url}/enterprise/list`);
  await submitLogin(page, qmc, 'clerk', password);
  const form = await beginEnterprise(page, '写到一半');
  qmc.sql(`update role set second_factor = 'required'`);
  // Any call brings the demand, so it may be covering the form already.
  await button(form, '保存').dispatchEvent('click');
  const enrolment = page.getByRole('dialog', { name: '请先设置两步验证' });
  await enrolment.getByLabel('当前密码').fill(password);
  await colleague.goto(qmc.url);
  await submitLogin(colleague, qmc, 'clerk', password);
  await expect(colleague.getByRole('dialog', { name: '请先设置两步验证' })).toBeVisible();

  await button(enrolment, '下一步').click();
  const secret = await enrolment.getByRole('group', { name: '密钥' }).locator('code').innerText();
  await enrolment.getByLabel('动态验证码').fill(totpCode(secret));
  await button(enrolment, '启用').click();
  const file = await download(page, enrolment.getByRole('link', { name: '下载' }));
  const codes = String(file.content).match(/(\w{6}-){3}\w{6}/g);
  expect(codes).toHaveLength(10);
  await button(enrolment, '我已保存').click();
  await button(form, '保存').click();
  await expect(rows(page).first()).toContainText('写到一半');

  await colleague.reload();
  await submitLogin(colleague, qmc, 'clerk', password);
  await colleague.getByLabel('动态验证码').fill(totpCode(secret, 0));
  await button(colleague, '验证').click();
  await expect(colleague.getByRole('alert')).toContainText('动态验证码错误');
  await button(colleague, /改用恢复码/).click();
  await colleague.getByLabel('恢复码').fill(codes[0]);
  await button(colleague, '验证').click();
  await expect(colleague.getByRole('heading', { name: '示例专员，您好' })).toBeVisible();

  await fromUserMenu(page, '个人中心');
  await page.getByRole('tab', { name: '两步验证' }).click();
  await expect(page.getByRole('region', { name: '两步验证' })).toContainText('还剩 9 个');
  await expect(button(page, '关闭两步验证')).toBeDisabled();
});
