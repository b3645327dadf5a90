import {
  button,
  captchaAnswer,
  coldWeight,
  ENTERPRISES,
  expect,
  fromUserMenu,
  go,
  test,
  testEveryPage,
  testTour,
} from '@qmc/e2e';

test('the login page loads at most 64.2 kB', async ({ page, qmc }) => {
  const weight = await coldWeight(page, `${qmc.loopback}/login`, 'input');
  expect(weight).toBeGreaterThan(0);
  expect(weight).toBeLessThanOrEqual(64.2);
});

testEveryPage('shell');

testTour(async ({ page, qmc, look }) => {
  await look('/audit/dashboard', '企业总数');
  for (const [name, open] of [
    ['search', () => button(page, /^搜索/).click()],
    ['notifications', () => button(page, /^通知/).click()],
    ['settings', () => fromUserMenu(page, '布局设置')],
  ]) {
    await open();
    await expect(page.getByRole('dialog')).toContainText(/页面|API 令牌|深色模式/);
    await look(name);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await look('/todo', '其他要办的事');
  await look('/user/center', '通过链接登录');
  await go(page, `/deploy?remote=${ENTERPRISES}`);
  await expect(page.getByRole('region', { name: '发布历史' })).toContainText('上线');
  await look('/deploy');
  await button(page.locator(`[data-deploy="${ENTERPRISES}"]`), '回滚').click();
  await expect(button(page, '确认回滚')).toBeEnabled();
  await look('rollback');
  await page.context().clearCookies();
  await page.goto(`${qmc.url}/login`);
  await captchaAnswer(page, qmc);
  await look('login');
});
