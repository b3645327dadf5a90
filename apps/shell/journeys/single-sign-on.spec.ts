import { nextTotpCode, totpCode } from '../../server/testing/authenticator';
import {
  button,
  demoPassword,
  dialogNamed,
  signIn,
  expect,
  expectAccessible,
  go,
  signOut,
  submitLogin,
  test,
} from '@qmc/e2e';
import { OfficeService, OidcService } from '../testing';

let office, oidc;
test.beforeEach(async () => {
  [office, oidc] = [await new OfficeService().start(), await new OidcService().start()];
});
test.afterEach(() => Promise.all([office.stop(), oidc.stop()]));

test('a user links their own identities, signs in with one, and hears the truth of a provider that fails', async ({
  page,
  ownDemo,
}) => {
  const qmc = await ownDemo.start(['--demo'], {
    ...office.settings,
    ...oidc.settings,
    QMC_PROVIDER_TIMEOUT: '3',
  });
  await oidc.admit(qmc.url);
  const password = demoPassword(qmc, 'approver');
  const way = (name) => page.getByRole('link', { name, exact: true });
  await page.goto(`${qmc.url}/todo`);
  await way('统一身份认证').click();
  await expect(page.getByRole('alert')).toContainText('还没有绑定');
  await expectAccessible(page);
  await submitLogin(page, qmc, 'approver', password);

  for (const name of ['统一身份认证', '企业微信']) {
    await button(page, `绑定 ${name}`).click();
    await page.getByLabel('当前密码').last().fill(password);
    await button(page, `前往${name}`).click();
    await expect(button(page, `解除绑定 ${name}`)).toBeVisible();
  }
  office.user = 'Stranger';
  await button(page, '绑定 钉钉').click();
  await page.getByLabel('当前密码').last().fill(password);
  await button(page, '前往钉钉').click();
  await expect(page.getByText('没有绑定：您不是本单位钉钉的成员')).toBeVisible();

  await go(page, '/user/center?tab=messages');
  await expect(page.getByRole('row', { name: /您绑定了企业微信账号.*已受理/ })).toBeVisible();
  office.sendError = 60020;
  await button(page, '发送测试').click();
  await expect(page.getByRole('row', { name: /测试消息.*没有发出.*可信 IP/ })).toBeVisible({
    timeout: 20_000,
  });
  await expectAccessible(page);

  await signOut(page);
  oidc.fault = 'hangs';
  await way('统一身份认证').click();
  await expect(page.getByRole('alert')).toContainText('统一身份认证没有按时答复');
  oidc.fault = undefined;
  await way('统一身份认证').click();
  await expect(page.getByRole('heading', { name: '示例主任，您好' })).toBeVisible();
});

test("an administrator links a user, who sets up their role's second factor and is then asked for it", async ({
  page,
  colleague,
  ownDemo,
}) => {
  const qmc = await ownDemo.start(['--demo'], office.settings);
  qmc.sql(`update role set second_factor = 'required' where id = 'cashier'`);
  await signIn(colleague, qmc, '/platform/user?keyword=cashier');
  await button(colleague, '更多操作 cashier').click();
  await colleague.getByRole('menuitem', { name: '账号绑定' }).click();
  await button(colleague, '绑定 钉钉').click();
  await colleague.getByLabel('账号 ID').fill(' ZhangSan ');
  await colleague.keyboard.press('Enter');
  await expect(button(colleague, '解除绑定 钉钉')).toBeVisible();

  const enter = async () => {
    await page.goto(`${qmc.url}/todo`);
    await page.getByRole('link', { name: '钉钉' }).click();
  };
  await enter();
  const enrolment = dialogNamed(page, '请先设置两步验证');
  await expect(button(enrolment, '下一步')).toBeVisible();
  await expect(enrolment.getByLabel('当前密码')).toHaveCount(0);
  await button(enrolment, '下一步').click();
  const secret = await enrolment.getByRole('group', { name: '密钥' }).locator('code').innerText();
  await enrolment.getByLabel('动态验证码').fill(totpCode(secret));
  await button(enrolment, '启用').click();
  await expect(enrolment.getByRole('link', { name: '下载' })).toBeVisible();

  qmc.sql('delete from session');
  await enter();
  await page.getByLabel('动态验证码').fill(nextTotpCode(secret));
  await button(page, '验证').click();
  await expect(page.getByRole('row', { name: /待付款的报销单/ })).toBeVisible();
});
