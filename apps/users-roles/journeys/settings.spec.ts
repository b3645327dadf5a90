import { button, expect, signIn, signOut, test } from '@qmc/e2e';

const GIF = Buffer.from('R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=', 'base64');
const LOGO = /^\/api\/site\/logo\/[\w-]+\.gif$/;

test('settings reach an open console and the login page, and undo nothing that a colleague saved', async ({
  page,
  colleague,
  qmc,
}) => {
  await signIn(colleague, qmc, '/setting', 'auditor');
  await expect(colleague.getByLabel('系统名称')).toBeDisabled();
  await signIn(page, qmc, '/setting');
  await page.getByLabel('系统名称').fill('<b>示例平台</b>');
  await page.getByLabel('允许“记住我”').uncheck();
  await page.getByLabel('允许输错次数').fill('99');
  await button(page, '保存').click();
  await expect(page.getByText('允许输错次数应为 3 到 20 的整数')).toBeVisible();
  await page.getByLabel('允许输错次数').fill('4');

  await qmc.api('/api/systemManage/setting/update', { changes: { lockoutFailures: 6, sessionHours: 8 } });
  await expect(page.getByLabel('最长登录时间')).toHaveValue('8');
  await button(page, '保存').click();
  await expect(page.getByText('允许输错次数刚被别人改为“6 次”')).toBeVisible();
  await button(page, '保存').click();
  await expect(colleague.getByLabel('允许输错次数')).toHaveValue('4');
  await expect(colleague.getByLabel('最长登录时间')).toHaveValue('8');
  await expect(colleague).toHaveTitle('系统设置 - <b>示例平台</b>');

  await page
    .locator('input[type=file]')
    .setInputFiles({ name: '标志.gif', mimeType: 'image/gif', buffer: GIF });
  await expect(colleague.getByRole('link', { name: '<b>示例平台</b>' }).locator('img')).toHaveAttribute(
    'src',
    LOGO,
  );
  await expect(colleague.locator('link[rel=icon]')).toHaveAttribute('href', LOGO);
  await signOut(colleague);
  await expect(colleague.getByRole('heading', { name: '<b>示例平台</b>' }).locator('img')).toHaveAttribute(
    'src',
    LOGO,
  );
  await expect(colleague).toHaveTitle('登录 - <b>示例平台</b>');
  await expect(colleague.getByLabel('记住我')).toHaveCount(0);
  expect(await (await fetch(`${qmc.loopback}/login`)).text()).toContain(
    '<title>&lt;b>示例平台&lt;/b></title>',
  );

  await button(page, '恢复默认').click();
  await button(page, '确定').click();
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /^\/assets\/logo/);
});
