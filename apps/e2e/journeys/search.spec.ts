import { beginEnterprise, button, rows, signIn } from '../support/actions';
import { expect, test } from '../support/fixtures';

async function search(page, keyword) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(keyword);
}

test('Ctrl+K finds a screen by Chinese, pinyin or initials, even if Enter comes before the answer', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc);
  for (const [keyword, title] of [
    ['字典', '字典管理'],
    ['renzheng', '认证企业管理'],
    ['grzx', '个人中心'],
    ['shouye', '首页'],
    ['mima', '个人中心'],
  ]) {
    await search(page, keyword);
    await page.keyboard.press('Enter');
    await expect(page).toHaveTitle(new RegExp(`^${title}`));
    await expect(page.getByRole('main')).toBeFocused();
  }
});

test('it finds the records of every domain, and opens the one chosen', async ({ page, qmc }) => {
  await signIn(page, qmc);
  await search(page, 'qinglan');
  await expect(page.getByRole('group', { name: '企业' }).getByRole('option')).toHaveText([
    ...Array(5).fill(/青岚/),
    '查看全部 6 条企业',
  ]);
  await page.keyboard.press('ArrowDown');
  const name = await page.getByRole('option', { selected: true }).locator('span').textContent();
  await page.keyboard.press('Enter');
  await button(page.getByRole('dialog', { name }), '关闭').click();
  await expect(page).toHaveURL(/\/enterprise\/list\?keyword=qinglan$/);

  await button(page, /^搜索/).click();
  await page.keyboard.type('qyxz');
  await page
    .getByRole('group', { name: '字典' })
    .getByRole('option', { name: /企业性质/ })
    .click();
  await expect(rows(page).first()).toContainText('国有企业');
});

test('it offers nothing that the user may not see, and leaves an open form alone', async ({ page, qmc }) => {
  await signIn(page, qmc, '/enterprise/list', 'clerk');
  const form = await beginEnterprise(page, '写到一半');
  await search(page, 'zidian');
  await expect(page.getByRole('dialog', { name: '搜索' })).toContainText('没有找到与“zidian”有关');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(form.getByLabel('企业名称')).toBeFocused();
  await expect(form.getByLabel('企业名称')).toHaveValue('写到一半');
});

test('a second record takes the place of the first, whose edits are offered back', async ({ page, qmc }) => {
  await signIn(page, qmc, '/enterprise/list');
  await beginEnterprise(page, '先写的');
  await search(page, 'beichen');
  await page.keyboard.press('Enter');
  await button(page.getByRole('dialog', { name: /^北辰/ }), '编辑').click();
  await expect(page.getByRole('dialog', { name: '编辑企业' }).getByLabel('企业名称')).toHaveValue(/^北辰/);
  await button(page, '取消').click();
  await button(page.getByRole('dialog', { name: /^北辰/ }), '关闭').click();
  await button(page, '继续填写').click();
  await expect(page.getByRole('dialog').getByLabel('企业名称')).toHaveValue('先写的');
});

test('it waits for the end of a pinyin composition', async ({ page, qmc }) => {
  await signIn(page, qmc);
  await search(page, '');
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: 'bei', selectionStart: 3, selectionEnd: 3 });
  await expect(page.getByRole('combobox')).toHaveValue('bei');
  expect(await page.getByRole('option').first().textContent()).toBe('认证企业管理');
  await keyboard.send('Input.insertText', { text: '北辰' });
  await expect(page.getByRole('option').first()).toContainText('北辰');
});

test('when a domain fails, the home page and the search show the rest, and say so', async ({ page, qmc }) => {
  qmc.sql('alter table enterprise rename to broken');
  await signIn(page, qmc);
  await expect(page.getByRole('alert')).toContainText('待办和统计可能不全');
  await expect(page.getByRole('link', { name: /待审核的通知/ })).toBeVisible();
  await search(page, 'guimo');
  await expect(page.getByRole('dialog')).toContainText(/企业规模.*结果可能不全/);
});
