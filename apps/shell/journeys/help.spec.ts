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

  await guide.getByRole('searchbox').fill('红字');
  await guide.getByRole('searchbox').press('Enter');
  await guide.getByRole('main').getByRole('link', { name: /红字/ }).first().click();
  await expect(guide.getByRole('heading', { name: /红字/ }).first()).toBeInViewport();

  await guide.goto(`${qmc.url}/help?screen=constructor`);
  await expect(guide).toHaveTitle('员工指南 - 帮助');
  expect((await guide.goto(`${qmc.url}/help/..%2Fserver%2Fcli.js`)).status()).toBe(404);
  await guide.close();

  await colleague.goto(`${qmc.url}/help/certificates.html`);
  await expect(colleague).toHaveURL(/\/login\?redirect=%2Fhelp/);
});
