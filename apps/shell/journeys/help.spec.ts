import { expect, expectAccessible, go, signIn, test } from '@qmc/e2e';

test("帮助 opens the screen's own section of the guide, for signed-in users only", async ({
  page,
  colleague,
  qmc,
}) => {
  await signIn(page, qmc, '/evaluator/list', 'clerk');
  const [guide] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: '帮助' }).click(),
  ]);
  await expect(guide.getByRole('heading', { name: '评审员', exact: true })).toBeInViewport();
  await expectAccessible(guide, 'the guide');

  await go(page, '/certificate');
  await page.getByRole('link', { name: '帮助' }).click();
  await expect(guide).toHaveTitle('证书 - 帮助');
  await expect(guide.getByRole('img', { name: '证书查询' })).toHaveJSProperty('naturalWidth', 1366);
  await guide.setViewportSize({ width: 390, height: 760 });
  expect(await guide.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  const hits = guide.getByRole('main').getByRole('link');
  for (const [typed, heading] of [
    ['怎么导入企业', '导入表格'],
    ['打印证书', '打印'],
    ['撤销证书', '暂停、撤销证书和换证'],
    ['我的密码忘了怎么办？', '修改密码，或忘记密码'],
    ['发票，红冲', '红字发票和退款'],
  ]) {
    await guide.getByRole('searchbox').fill(typed);
    await guide.getByRole('searchbox').press('Enter');
    const firstTwo = async () => (await hits.allTextContents()).slice(0, 2);
    await expect.poll(firstTwo).toContainEqual(expect.stringMatching(`› ${heading}$`));
  }
  await hits.first().click();
  await expect(guide.getByRole('heading', { name: '红字发票和退款' })).toBeInViewport();

  await page.evaluate(() => (localStorage.settings = '{"darkMode":true}'));
  await guide.goto(`${qmc.url}/help?screen=constructor`);
  await expect(guide).toHaveTitle('员工指南 - 帮助');
  expect((await guide.goto(`${qmc.url}/help/..%2Fserver%2Fcli.js`)).status()).toBe(404);
  await guide.goto(`${qmc.url}/help/certificates.html/`);
  await expect(guide.getByRole('main').getByRole('link', { name: '目录' })).toBeVisible();
  await expect(guide.locator('html')).toHaveCSS('color-scheme', 'dark');
  await guide.getByRole('searchbox').fill('打印');
  await guide.getByRole('searchbox').press('Enter');
  await expect(guide.getByRole('main')).toContainText(/找到 \d+ 节/);
  await guide.close();

  await colleague.goto(`${qmc.url}/help/certificates.html`);
  await expect(colleague).toHaveURL(/\/login\?redirect=%2Fhelp/);
});
