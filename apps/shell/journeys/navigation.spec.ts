import {
  addMenu,
  button,
  expect,
  go,
  holdCalls,
  keepSignedIn,
  LIST_SCREEN,
  rows,
  sidebar,
  signIn,
  tab,
  tabs,
  test,
} from '@qmc/e2e';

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
  await expect(sidebar(page).getByRole('link')).toHaveText(['首页', '待办', '七的页面']);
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

test('/login leads a signed-in user home, and a cold page says that it is loading', async ({ page, qmc }) => {
  const release = await holdCalls(page, '**/assets/console.*.js');
  await keepSignedIn(page, qmc, 'clerk');
  await page.goto(`${qmc.url}/login`, { waitUntil: 'commit' });
  await expect(page.getByText('正在加载')).toHaveCSS('opacity', '1');
  release();
  await expect(page).toHaveURL(`${qmc.url}/audit/dashboard`);
  await expect(page).toHaveTitle('首页 - 统一信息发布平台');
});

test('two paths of one screen share a tab, also after a reload', async ({ page, qmc }) => {
  await signIn(page, qmc, '/role');
  await expect(tab(page, '角色管理')).toBeVisible();
  await go(page, '/platform/role?open=operations');
  await expect(tab(page, '角色管理')).toHaveAttribute('href', '/platform/role?open=operations');
  await page.goto(`${qmc.url}/role`);
  await expect(page.getByRole('main')).toContainText('数据范围');
  await expect(tabs(page)).toHaveText(['首页', '角色管理']);
  await expect(page).toHaveURL(`${qmc.url}/role`);
});

test('rows that came with the page give way to a change that is announced before the screen is there', async ({
  page,
  qmc,
}) => {
  const release = await holdCalls(page, '**/AccountList.*.js');
  const heard = page.waitForEvent('websocket');
  await keepSignedIn(page, qmc);
  await page.goto(`${qmc.url}/platform/user`, { waitUntil: 'commit' });
  const socket = await heard;
  await socket.waitForEvent('framereceived');
  const [{ id, version }] = qmc.sql(`select id, version from account where login = 'auditor'`);
  await Promise.all([
    socket.waitForEvent('framereceived'),
    qmc.api('/api/systemManage/account/update', { id, version, name: '改过的名字' }),
  ]);
  release();
  await expect(rows(page).filter({ hasText: 'auditor' })).toContainText('改过的名字');
});
