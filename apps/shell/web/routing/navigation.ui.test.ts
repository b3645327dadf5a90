import { expect, test } from '@jest/globals';
import { addMenu, until, useConsole } from '@qmc/testing/console';

const server = useConsole();
const ENTERPRISES = 'enterprises-agencies-evaluators';
const LIST_SCREEN = `${ENTERPRISES}/EnterpriseList`;

test('/ and /audit lead a signed-in user home; unknown and forbidden pages to /404 and /401', async () => {
  const page = await server.visit('/404', 'clerk');
  for (const [path, landing, title] of [
    ['/', '/audit/dashboard', '首页'],
    ['/no/such/page', '/404', '页面不存在'],
    ['/audit', '/audit/dashboard', '首页'],
    ['/dict', '/401', '没有权限'],
  ]) {
    await page.reload(path);
    await page.isAt(landing);
    await page.hasTitle(`${title} - 统一信息发布平台`);
  }
  await page.click('返回首页');
  await page.tabs.are([/^首页$/]);
});

test.each([
  ['/enterprise/list', '认证企业管理'],
  ['/user/center', '个人中心'],
])('a cold load of %s waits for a slow menu call, and keeps its address', async (path, title) => {
  const release = server.network.hold('/api/user/console');
  const visit = server.visit(`${path}?a=1&b=2`);
  await until(() => expect(server.network.isWaitingFor('/api/user/console')).toBe(true));
  release();
  const page = await visit;
  await page.role('region', title).rows.at(0).is();
  expect(page.address).toBe(`${path}?a=1&b=2`);
});

test('/redirect opens the address after it, and never leaves the site', async () => {
  const page = await server.visit('/redirect/enterprise/list?keyword=qinglan&page=1');
  await page.isAt('/enterprise/list?keyword=qinglan&page=1');
  await page.reload('/redirect//elsewhere/x');
  await page.isAt('/audit/dashboard');
});

test('the sidebar follows its rules: hidden, single child, always show, external, activeMenu, one group open', async () => {
  await addMenu(server, '规则', null, '/', null);
  await addMenu(server, '两页', '规则', '/two', 'Layout');
  for (const name of ['甲', '乙']) await addMenu(server, name, '两页', name, LIST_SCREEN);
  await addMenu(server, '独子的分组', '规则', '/lone', 'Layout');
  await addMenu(server, '独子', '独子的分组', 'only', LIST_SCREEN);
  await addMenu(server, '隐藏页', '独子的分组', 'hidden', LIST_SCREEN, {
    hidden: 1,
    activeMenu: '/lone/only',
  });
  await addMenu(server, '多子', '规则', '/many', 'Layout');
  await addMenu(server, '中间层', '多子', 'middle', 'ParentView', { alwaysShow: 1 });
  await addMenu(server, '深处', '中间层', 'deep', LIST_SCREEN);
  await addMenu(server, '外部网站', '多子', 'https://example.com/a', null);
  const page = await server.visit('/lone/hidden');
  const item = (name) => page.sidebar.role('menuitem', name);
  await page.sidebar.role('menuitem').are(['首页', '待办', '两页', '甲', '乙', /^独子$/, '多子']);
  expect(item('独子').now).toHaveClass(/selected/);

  await item('多子').click();
  await item('甲').isGone();
  expect(await page.sidebar.link('外部网站').is()).toHaveAttribute('target', '_blank');
  await item('中间层').click();
  await item('深处').press('{Enter}');
  await page.isAt('/many/middle/deep');
  await page.rows.are(20);
  await page.link('统一信息发布平台').click();
  await page.hasTitle(/^首页/);
});

test('a menu entry that names an unknown remote or screen affects only itself, and is named', async () => {
  await addMenu(server, '没有的模块', '1', '/a', 'no-such-remote/List');
  await addMenu(server, '没有的页面', '1', '/b', `${ENTERPRISES}/NoSuchScreen`);
  await addMenu(server, '没有的内置页', '1', '/c', 'shell/NoSuchScreen');
  const page = await server.visit('/b');
  await page.role('alert').shows(`${ENTERPRISES}/NoSuchScreen`);
  expect(page.sidebar.link('没有的页面').all).toEqual([]);
  for (const [title, name] of [
    ['没有的模块', '模块 no-such-remote'],
    ['没有的内置页', 'shell/NoSuchScreen'],
  ]) {
    await page.sidebar.link(title).click();
    await page.role('alert').shows(new RegExp(`“${title}”加载失败.*${name}`));
  }
  await page.openFromMenu('业务管理', '认证企业管理');
  await page.rows.are(20);
  expect(server.errors.splice(0)).toEqual(Array(3).fill(expect.stringContaining('Could not load')));
});

test('only a cached page stays mounted behind another, until it is refreshed', async () => {
  await addMenu(server, '缓存页', '1', '/cached', LIST_SCREEN, { noCache: 0 });
  const page = await server.visit('/');
  const screen = page.css('[data-remote]');
  for (const [title, isKept] of [
    ['认证企业管理', false],
    ['缓存页', true],
  ]) {
    await page.sidebar.link(title).click();
    await page.role('region', title).rows.are(20);
    const first = screen.now;
    await page.tab('首页').click();
    await page.tab(title).click();
    expect((await screen.is()) === first).toBe(isKept);
  }
  await page.search('qinglan');
  await page.rows.are(6);
  const before = screen.now;
  await page.fromTabMenu('缓存页', '刷新');
  await screen.is((element) => expect(element === before).toBe(false));
  await page.isAt('/cached?keyword=qinglan');
});

test('each tab keeps its own address, through switching and a reload', async () => {
  await addMenu(server, '另一个列表', '1', '/second', LIST_SCREEN, { noCache: 0 });
  const page = await server.visit('/second?keyword=beichen');
  await page.sidebar.link('认证企业管理').click();
  await page.role('region', '认证企业管理').role('searchbox').fill('qinglan');
  await page.openFromMenu('系统管理', '字典管理', '基础数据');
  await page.role('region', '字典管理').role('searchbox').hasValue('');
  await page.reload();
  await page.tabs.are(['首页', '另一个列表', '认证企业管理', '字典管理']);
  for (const [title, name] of [
    ['另一个列表', '北辰'],
    ['认证企业管理', '青岚'],
    ['另一个列表', '北辰'],
  ]) {
    await page.tab(title).click();
    await page.rows.are(Array(6).fill(name));
  }
});

test('a built-in address leads to its page wherever the menu has it, and a pinned tab goes with its row', async () => {
  const edit = async (verb, id, values?) => {
    const { version } = (await server.rows('menu')).find((row) => row.id === id);
    await server.admin.data(`/api/systemManage/menu/${verb}`, values ? { id, version, ...values } : { id });
  };
  await edit('update', 'page:/enterprise/list', { url: '/companies' });
  await edit('update', 'page:/member', { affix: true });
  await edit('delete', 'page:/dict');
  const page = await server.visit('/enterprise/list?keyword=qinglan', 'clerk');
  await page.isAt('/companies?keyword=qinglan');
  await page.tabs.are(['首页', '会员管理', '认证企业管理']);
  await edit('delete', 'page:/member');
  await page.button('关闭 会员管理').is();

  page.go('/member');
  await page.hasTitle(/^会员管理/);
  await page.rows.at(0).is();
  page.go('/dict');
  await page.isAt('/401');
});
