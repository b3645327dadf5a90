import { button, demoPassword, expect, expectAccessible, go, signOut, submitLogin, test } from '@qmc/e2e';
import { OfficeService, OidcService } from '../testing';

let office, oidc;
test.beforeEach(async () => {
  [office, oidc] = [await new OfficeService().start(), await new OidcService().start()];
});
test.afterEach(() => Promise.all([office.stop(), oidc.stop()]));

test('a user links their own identities, signs in with one, and hears the truth of a provider that fails', async ({
  page,
  install,
}) => {
  const qmc = await install().start(['--demo'], {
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
