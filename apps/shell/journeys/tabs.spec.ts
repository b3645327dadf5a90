import {
  addMenu,
  addPages,
  beginEnterprise,
  button,
  expect,
  fill,
  fromTabMenu,
  openFromMenu,
  rows,
  sidebar,
  signIn,
  tab,
  tabs,
  test,
} from '@qmc/e2e';

async function openPages(page, ...numbers) {
  if (!(await sidebar(page).getByRole('link', { name: '页面1', exact: true }).isVisible()))
    await sidebar(page).getByText('许多页面').click();
  for (const number of numbers)
    await sidebar(page)
      .getByRole('link', { name: `页面${number}`, exact: true })
      .click();
}

test('the clock shows Shanghai time and ticks each second', async ({ page, qmc }) => {
  await signIn(page, qmc);
  await page.clock.install({ time: '2030-01-01T15:59:00Z' });
  await page.reload();
  // Once it has ticked, its timer is set.
  await expect(page.getByRole('timer')).not.toHaveText(await page.getByRole('timer').innerText());
  await page.clock.pauseAt('2030-01-01T15:59:59Z');
  await expect(page.getByRole('timer')).toHaveText('2030-01-01 23:59:59');
  await page.clock.runFor(1000);
  await expect(page.getByRole('timer')).toHaveText('2030-01-02 00:00:00');
});

test('a tab closes by its x, the middle button or its menu; affix tabs never do', async ({
  page,
  context,
  qmc,
}) => {
  addPages(qmc, 6);
  addMenu(qmc, '固定页', '1', '/pinned', 'shell/NotFound', { affix: 1 });
  await signIn(page, qmc);
  await openPages(page, 1, 2, 3, 4, 5, 6, 2);
  await expect(tabs(page)).toHaveText([
    '首页',
    '固定页',
    '页面1',
    '页面2',
    '页面3',
    '页面4',
    '页面5',
    '页面6',
  ]);

  await button(page, '关闭 页面2').click();
  await expect(page).toHaveURL(/\/p\/6$/);
  for (const title of ['页面1', '固定页']) await tab(page, title).click({ button: 'middle' });
  await fromTabMenu(page, '页面3', '关闭');
  await expect(tabs(page)).toHaveText(['首页', '固定页', '页面4', '页面5', '页面6']);
  expect(context.pages()).toHaveLength(1);
  await fromTabMenu(page, '页面4', '关闭其他');
  await expect(tabs(page)).toHaveText(['首页', '固定页', '页面4']);
  await expect(page).toHaveURL(/\/p\/4$/);

  await tab(page, '首页').click({ button: 'right' });
  const menu = page.locator('.ant-dropdown:visible', { hasNot: page.getByText('关闭', { exact: true }) });
  await expect(menu.getByRole('menuitem')).toHaveText(['刷新', '关闭其他', '关闭全部']);
  await expect(menu).toHaveCSS('width', '105px');
  await menu.getByText('关闭全部').click();
  await expect(tabs(page)).toHaveText(['首页', '固定页']);
  await expect(page).toHaveURL(/\/pinned$/);
});

test('the strip keeps the active tab in view and scrolls sideways with the wheel', async ({ page, qmc }) => {
  addPages(qmc, 16);
  await signIn(page, qmc);
  await openPages(page, ...Array.from({ length: 16 }, (_each, i) => i + 1));
  await expect(tab(page, '页面16')).toBeInViewport({ ratio: 1 });
  await expect(tab(page, '首页')).not.toBeInViewport();
  await tab(page, '页面16').hover();
  await page.mouse.wheel(0, -2000);
  await expect(tab(page, '首页')).toBeInViewport();
  await openPages(page, 15);
  await expect(tab(page, '页面15')).toBeInViewport({ ratio: 1 });
  const spare = await tab(page, '页面15').evaluate(
    (link) =>
      link.closest('ul').getBoundingClientRect().right - link.closest('li').getBoundingClientRect().right,
  );
  expect(Math.round(spare)).toBe(4);
  await openPages(page, 1);
  await expect(tab(page, '页面1')).toBeInViewport({ ratio: 1 });
});

test("a tab's menu opens over a scrolled page, and does not move it", async ({ page, qmc }) => {
  await signIn(page, qmc, '/enterprise/list');
  await rows(page).nth(19).scrollIntoViewIfNeeded();
  // The scroll's event comes with the next frame, and would close the menu.
  const scrolled = await page.evaluate(() => new Promise(requestAnimationFrame).then(() => scrollY));
  const { x, y } = await tab(page, '认证企业管理').boundingBox();
  await page.mouse.click(x + 5, y + 5, { button: 'right' });
  await expect(page.getByRole('menuitem', { name: '刷新' })).toBeFocused();
  expect([scrolled > 0, await page.evaluate(() => scrollY)]).toEqual([true, scrolled]);
});

test('closing or refreshing a tab with unsaved edits asks first, as does leaving the page', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/enterprise/list');
  const form = await beginEnterprise(page, '还没保存');
  const question = page.getByRole('dialog', { name: /“认证企业管理”有未保存的内容/ });
  for (const [title, item] of [
    ['认证企业管理', '刷新'],
    ['首页', '关闭其他'],
  ]) {
    await fromTabMenu(page, title, item);
    await button(question, '取消').click();
    await expect(question).toBeHidden();
  }
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await expect(form.getByLabel('企业名称')).toHaveValue('还没保存');

  await button(page, '关闭 认证企业管理').click();
  await button(question, '放弃并关闭').click();
  await expect(tabs(page)).toHaveText(['首页']);
  await expect(page.getByRole('region', { name: '今日待办' })).not.toContainText('还没保存');
});

test("a form's text and errors are intact after a visit to another remote, which its dialog did not cover", async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/enterprise/list');
  const form = await beginEnterprise(page, '写了一半');
  await fill(form, { 电子邮箱: 'not an address' });
  await form.locator('.ant-picker').click();
  await expect(page.getByText('今天', { exact: true })).toBeVisible();

  await openFromMenu(page, '系统管理', '字典管理', '基础数据');
  await expect(
    page.locator('.ant-modal:visible, .ant-modal-mask:visible, .ant-picker-dropdown:visible'),
  ).toHaveCount(0);
  await page.getByRole('searchbox').click();
  await page.keyboard.type('size');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/\/dict\?keyword=size$/);

  await tab(page, '认证企业管理').click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(form.getByLabel('企业名称')).toHaveValue('写了一半');
  await expect(form.getByLabel('电子邮箱')).toHaveAccessibleDescription(/格式不对/);

  await form.getByLabel('备注').click();
  await tab(page, '首页').click();
  await page.goBack();
  await expect(form.getByLabel('备注')).toBeFocused();
});
