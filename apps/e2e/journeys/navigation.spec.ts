import { button, holdCalls, openFromMenu, rows, sidebar, signIn, tab, tabs } from '../support/actions';
import { expect, test } from '../support/fixtures';
import { addMenu, LIST_SCREEN } from '../support/menus';
import { ENTERPRISES } from '../support/qmc';

test('/, /audit and /login lead a signed-in user home; unknown and forbidden pages to /404 and /401', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, undefined, 'clerk');
  for (const [path, landing, title] of [
    ['/', '/audit/dashboard', '首页'],
    ['/audit', '/audit/dashboard', '首页'],
    ['/login', '/audit/dashboard', '首页'],
    ['/no/such/page', '/404', '页面不存在'],
    ['/dict', '/401', '没有权限'],
  ]) {
    await page.goto(qmc.url + path);
    await expect(page).toHaveURL(qmc.url + landing);
    await expect(page).toHaveTitle(`${title} - 统一信息发布平台`);
  }
  await button(page, '返回首页').click();
  await expect(tabs(page)).toHaveText(['首页']);
});

test('a cold load of every menu address works while the menu call is slow', async ({ page, qmc }) => {
  test.slow();
  await signIn(page, qmc);
  const pages = qmc.sql(`select name, url from menu where component like '%/%'`);
  expect(pages.length).toBeGreaterThan(1);
  for (const { name, url } of [...pages, { name: '个人中心', url: '/user/center' }]) {
    const release = await holdCalls(page, '**/api/user/console');
    await Promise.all([page.waitForRequest('**/api/user/console'), page.goto(`${qmc.url}${url}?a=1&b=2`)]);
    await expect(page.getByText('正在加载')).toHaveCSS('opacity', '1');
    release();
    const screen = page.getByRole('region', { name });
    await expect(screen.locator('table, [role=tree], input, textarea').first()).toBeAttached();
    await expect(page).toHaveURL(`${qmc.url}${url}?a=1&b=2`);
  }
});

test('a progress bar runs while a page loads, and each navigation starts at the top', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc);
  const release = await holdCalls(page, '**/remoteEntry.js');
  await sidebar(page).getByRole('link', { name: '认证企业管理' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  release();
  await expect(rows(page)).toHaveCount(20);
  await expect(page.locator('.progress-bar')).toBeHidden();

  await rows(page).last().scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.getByRole('listitem', { name: '2', exact: true }).click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect(page).toHaveTitle(/^首页/);
});

test('/redirect opens the address after it, and never leaves the site', async ({ page, qmc }) => {
  await signIn(page, qmc, '/redirect/enterprise/list?keyword=qinglan&page=1');
  await expect(page).toHaveURL(`${qmc.url}/enterprise/list?keyword=qinglan&page=1`);
  await page.goto(`${qmc.url}/redirect//elsewhere/x`);
  await expect(page).toHaveURL(`${qmc.url}/audit/dashboard`);
});

test('five top menus show directly and the rest under 更多; choosing one masks, leads home and is kept', async ({
  page,
  qmc,
}) => {
  for (const name of ['四', '五', '六', '七']) {
    addMenu(qmc, name, null, '/', null);
    addMenu(qmc, `${name}的页面`, name, `/top/${name}`, LIST_SCREEN);
  }
  await signIn(page, qmc, '/enterprise/list');
  const top = page.getByRole('navigation', { name: '顶部菜单' });
  await expect(top.getByRole('button')).toHaveText(['业务管理', '信息发布', '系统管理', '四', '五', '更多']);
  await expect(rows(page)).toHaveCount(20);

  const release = await holdCalls(page, '**/api/user/console');
  await button(top, '更多').click();
  await page.getByRole('menuitem', { name: '七' }).click();
  expect(await page.getByRole('status', { name: '正在加载菜单' }).boundingBox()).toEqual({
    x: 0,
    y: 0,
    width: 1366,
    height: 768,
  });
  release();
  await expect(page).toHaveURL(/\/audit\/dashboard$/);
  await page.reload();
  await expect(top.getByRole('button').last()).toHaveText('七');
  await expect(sidebar(page).getByRole('link')).toHaveText(['首页', '七的页面']);
  expect(await page.evaluate(() => JSON.parse(localStorage.topMenu).length)).toBe(7);

  await tab(page, '认证企业管理').click();
  await expect(button(top, '业务管理')).toHaveAttribute('aria-current', 'true');

  qmc.sql(`update menu set name = name || '名字很长的菜单' where parent_id is null`);
  await page.reload();
  for (const [width, name] of [
    [1000, '更多'],
    [375, '业务管理名字很长的菜单'],
  ]) {
    await page.setViewportSize({ width, height: 768 });
    await expect(top.locator('[aria-haspopup]')).toHaveText(name);
    await expect(top.locator('[aria-haspopup]')).toBeInViewport({ ratio: 0.99 });
  }
});

test('the sidebar follows its rules: hidden, single child, always show, external, activeMenu, one group open', async ({
  page,
  qmc,
}) => {
  addMenu(qmc, '独子的分组', '1', '/lone', 'Layout');
  addMenu(qmc, '独子', '独子的分组', 'only', LIST_SCREEN);
  addMenu(qmc, '隐藏页', '独子的分组', 'hidden', LIST_SCREEN, { hidden: 1, active_menu: '/lone/only' });
  addMenu(qmc, '多子', '1', '/many', 'Layout');
  addMenu(qmc, '中间层', '多子', 'middle', 'ParentView', { always_show: 1 });
  addMenu(qmc, '深处', '中间层', 'deep', LIST_SCREEN);
  addMenu(qmc, '外部网站', '多子', 'https://example.com/a', null);
  await signIn(page, qmc, '/lone/hidden');
  const item = (name) => sidebar(page).getByRole('menuitem', { name, exact: true });
  await expect(sidebar(page).getByRole('menuitem')).toHaveText([
    '首页',
    '认证管理',
    ...['认证企业管理', '评价机构管理', '评审员管理', '质量分级管理'],
    ...['证书查询', '认证方案', '通过名单查询'],
    ...['协会事务', '发票报销', '财务设置', '统计报表'],
    '独子',
    '多子',
  ]);
  await expect(item('独子')).toHaveClass(/selected/);

  await item('多子').click();
  await expect(item('认证企业管理')).toBeHidden();
  await expect(sidebar(page).getByRole('link', { name: '外部网站' })).toHaveAttribute('target', '_blank');
  await item('中间层').click();
  await item('深处').press('Enter');
  await expect(page).toHaveURL(/\/many\/middle\/deep$/);
  await expect(rows(page)).toHaveCount(20);
  await page.getByRole('link', { name: '统一信息发布平台' }).click();
  await expect(page).toHaveTitle(/^首页/);
});

test('a menu entry that names an unknown remote or screen affects only itself, and is named', async ({
  page,
  qmc,
}) => {
  addMenu(qmc, '没有的模块', '1', '/a', 'no-such-remote/List');
  addMenu(qmc, '没有的页面', '1', '/b', `${ENTERPRISES}/NoSuchScreen`);
  addMenu(qmc, '没有的内置页', '1', '/c', 'shell/NoSuchScreen');
  await signIn(page, qmc, '/b');
  await expect(page.getByRole('alert')).toContainText(`${ENTERPRISES}/NoSuchScreen`);
  await expect(sidebar(page).getByRole('link', { name: '没有的页面' })).toHaveCount(0);
  for (const [title, name] of [
    ['没有的模块', '模块 no-such-remote'],
    ['没有的内置页', 'shell/NoSuchScreen'],
  ]) {
    await sidebar(page).getByRole('link', { name: title }).click();
    await expect(page.getByRole('alert')).toContainText(new RegExp(`“${title}”加载失败.*${name}`));
  }
  await openFromMenu(page, '业务管理', '认证企业管理');
  await expect(rows(page)).toHaveCount(20);
});
