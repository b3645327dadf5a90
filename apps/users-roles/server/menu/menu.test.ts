import { expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';

const server = useServer();
const menu = new Records('menu', () => server.admin, 'system');
const GROUP = 'group:/association';
const PAGE = {
  kind: 'page',
  parentId: GROUP,
  name: '新页面',
  url: '/new',
  component: 'logs-dictionaries/Dictionaries',
};

const topMenus = async (client = server.admin) => (await client.get('/api/user/console')).data.topMenus;
const childNames = async (id) =>
  (await menu.data('selectList')).entries.filter(({ parentId }) => parentId === id).map(({ name }) => name);

test('a new top menu reaches those who may open something in it, with its groups as the wire format has them', async () => {
  const top = await menu.add({ kind: 'top', name: '常用' });
  const outer = await menu.add({
    kind: 'group',
    parentId: top.id,
    name: '外层',
    url: '/outer',
    icon: 'star',
  });
  const inner = await menu.add({ kind: 'group', parentId: outer.id, name: '内层', url: 'inner' });
  const page = await menu.add({
    ...PAGE,
    parentId: inner.id,
    url: 'leaf',
    permission: 'dictionary:view',
    noCache: false,
    affix: true,
  });
  expect(page.path).toBe('/outer/inner/leaf');
  expect((await topMenus()).at(-1)).toMatchObject({
    cbName: '常用',
    systemrightList: [
      {
        srMvcUrl: 'Layout',
        srIcon: 'star',
        list: [{ srMvcUrl: 'ParentView', list: [{ noCache: false, affix: true }] }],
      },
    ],
  });
  expect(await topMenus(await server.addAccount('li'))).toEqual([]);
  expect((await server.admin.get('/api/events')).data.session).toBeGreaterThanOrEqual(4);
});

test('entries are reordered, and moved to another group', async () => {
  await menu.data('move', { id: 'page:/experts', parentId: GROUP, index: 0 });
  await menu.data('move', { id: 'page:/member', parentId: GROUP, index: 99 });
  await menu.data('move', { id: 'page:/quality', parentId: GROUP, index: 1 });
  await menu.data('move', { id: '2', parentId: null, index: 0 });
  expect(await childNames(GROUP)).toEqual([
    '专家信息',
    '质量分级管理',
    '会费管理',
    '收款记录',
    '银行对账',
    '会费标准',
    '跟进记录',
    '分支机构管理',
    '会员管理',
  ]);
  expect((await topMenus())[0].cbName).toBe('系统管理');
});

test('no entry goes under itself, a descendant or a page, even by two moves at once', async () => {
  const inner = await menu.add({ kind: 'group', parentId: GROUP, name: '内层', url: 'inner' });
  for (const [id, parentId] of [
    [GROUP, GROUP],
    [GROUP, inner.id],
    [inner.id, 'page:/dict'],
    ['1', '2'],
    [GROUP, null],
    [GROUP, 'gone'],
  ]) {
    const replies = [
      await menu.post('move', { id, parentId, index: 0 }),
      await menu.post('update', { id, version: 1, parentId }),
    ];
    expect([id, parentId, ...replies.map(({ status }) => status)]).toEqual([id, parentId, 422, 422]);
  }
  const pair = [GROUP, 'group:/certification'];
  const replies = await Promise.all(
    [pair, pair.toReversed()].map(([id, parentId]) => menu.post('move', { id, parentId, index: 0 })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 422]);
});

test.each([
  [{ url: '/member' }, 'url'],
  [{ url: '/login' }, 'url'],
  [{ url: '/api/x' }, 'url'],
  [{ url: '//example.com' }, 'url'],
  [{ url: 'https://example.com' }, 'url'],
  [{ url: null }, 'url'],
  [{ kind: 'link', url: 'javascript:alert(1)' }, 'url'],
  [{ kind: 'link', url: 'https://' }, 'url'],
  [{ component: 'https://example.com/remoteEntry.js' }, 'component'],
  [{ component: 'Layout' }, 'component'],
  [{ permission: 'typo' }, 'permission'],
  [{ activeMenu: 'member' }, 'activeMenu'],
  [{ name: ' ' }, 'name'],
])('%j is refused at its field', async (values, field) => {
  expect(await menu.post('add', { ...PAGE, ...values })).toMatchObject({
    status: 422,
    data: { fields: [{ field }] },
  });
});

test('the page that edits the menu cannot be taken out of the sidebar', async () => {
  for (const [verb, body] of [
    ['delete', { id: 'page:/menu' }],
    ['update', { id: 'page:/menu', version: 1, hidden: true }],
    ['update', { id: 'page:/menu', version: 1, component: PAGE.component }],
    ['update', { id: 'group:/access', version: 1, hidden: true }],
  ])
    expect(await menu.post(verb, body)).toMatchObject({
      status: 422,
      msg: expect.stringContaining('菜单管理'),
    });
});

test('a stale save is refused, a saved one is logged with before and after, and deleted defaults come back', async () => {
  const rename = (name) => menu.post('update', { id: 'page:/member', version: 1, name });
  expect([(await rename('会员')).status, (await rename('成员')).status]).toEqual([200, 409]);
  const { changes } = (await server.rows('auditLog')).find(
    ({ resource, outcome }) => resource === 'menu' && outcome === 'done',
  );
  expect(JSON.parse(changes)).toEqual([{ field: 'name', label: '名称', before: '会员管理', after: '会员' }]);

  expect((await menu.post('delete', { id: GROUP })).status).toBe(409);
  await menu.data('delete', { id: 'page:/dues' });
  expect([await menu.data('restoreDefaults'), await menu.data('restoreDefaults')]).toEqual([
    { count: 1 },
    { count: 0 },
  ]);
  expect((await childNames(GROUP)).slice(0, 2)).toEqual(['会员', '会费管理']);
});
