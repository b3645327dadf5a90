import { expect, test } from '@jest/globals';
import { startOfDay } from '@qmc/contract';
import { monthRange } from '@qmc/records/server';
import { useServer } from '@qmc/testing';

const broken = {
  permission: 'broken:view',
  tiles: () => Promise.reject(new Error('down')),
  find: () => Promise.reject(new Error('down')),
};
const server = useServer([
  {
    name: 'broken',
    migrations: [],
    routes: [],
    permissions: [{ code: 'broken:view', label: '', roles: [] }],
    tiles: [broken],
    searches: [broken],
  },
]);

const add = (values) => server.admin.data('/api/qualityManage/enterprise/add', values);
const dashboard = async (client) => (await client.get('/api/user/dashboard')).data;
const search = (client, keyword) => client.data('/api/user/search', { keyword });
const counts = ({ tiles }, kind) =>
  Object.fromEntries(tiles.filter((tile) => tile.kind === kind).map(({ label, count }) => [label, count]));

test('each user gets the tiles of their rights, and only work that there is', async () => {
  await add({ name: '甲', contact: '张三' });
  const clerk = await dashboard(await server.addAccount('li', { roles: ['certification-clerk'] }));
  expect([counts(clerk, 'todo'), counts(clerk, 'figure'), clerk.complete]).toEqual([
    { 补录企业的统一社会信用代码: 1 },
    { 企业总数: 1, 本月新增企业: 1, 正常的评价机构: 0, 在册评审员: 0, 有效证书: 0 },
    true,
  ]);
  expect(
    counts(await dashboard(await server.addAccount('wu', { roles: ['read-only-auditor'] })), 'todo'),
  ).toEqual({});
  expect((await dashboard(await server.addAccount('he'))).tiles).toEqual([]);
});

test('a month turns at midnight in Shanghai', async () => {
  await add({ name: '甲' });
  const turn = Date.parse(startOfDay(monthRange(0).from));
  for (const [instant, lastTwo] of [
    [turn - 1, [1, 0]],
    [turn, [0, 1]],
  ]) {
    await server.setAll('enterprise', { createdAt: new Date(instant).toISOString() });
    const { parts } = (await dashboard(server.admin)).tiles.find(({ kind }) => kind === 'chart');
    expect(parts.slice(-2).map(({ count }) => count)).toEqual(lastTwo);
  }
});

test('a domain that fails leaves the others standing, and the answer says so', async () => {
  await add({ name: '甲' });
  const tiles = await dashboard(server.admin);
  expect([tiles.complete, counts(tiles, 'figure').企业总数]).toEqual([false, 1]);
  expect(await search(server.admin, '甲')).toMatchObject({ complete: false, groups: [{ label: '企业' }] });
});

test.each(['字典', 'zidian', 'ZDGL', 'ｚｄｇ', '基础 字典'])(
  '"%s" finds the dictionary page',
  async (keyword) => {
    expect((await search(server.admin, keyword)).pages).toEqual([
      { title: '字典管理', trail: ['系统管理', '基础数据'], path: '/dict' },
    ]);
  },
);

test('search finds only what the user may see', async () => {
  await add({ name: '某企业' });
  const { id } = await add({ name: '已删除的企业' });
  await server.admin.data('/api/qualityManage/enterprise/delete', { ids: [id] });
  const found = async (client) => {
    const { pages, groups } = await search(client, '企业');
    return [...pages.map(({ path }) => path), ...groups.map(({ label, count }) => `${count} ${label}`)];
  };
  expect(await found(server.admin)).toEqual(['/enterprise/list', '1 企业', '2 字典']);
  expect(await found(await server.addAccount('li', { roles: ['operations'] }))).toEqual(['2 字典']);
  expect(await found(await server.addAccount('wu'))).toEqual([]);
});

test("a new store's administrator gets first steps, ticked off by what the store holds, until they are hidden", async () => {
  const steps = async (client = server.admin) => (await dashboard(client)).firstSteps;
  const addresses = (list) => list.map(({ address }) => address);
  expect(addresses((await steps()).filter(({ done }) => !done))).toEqual([
    ...['/platform/unit', '/platform/user', '/enterprise/list', '/scheme'],
    ...['/Company', '/department', '/platform'],
  ]);
  await add({ name: '甲' });
  const clerk = await server.addAccount('li', { roles: ['certification-clerk'] });
  expect(addresses((await steps()).filter(({ done }) => done))).toEqual([
    '/platform/user',
    '/enterprise/list',
  ]);

  const HIDE = '/api/user/dashboard/hideFirstSteps';
  expect([await steps(clerk), (await clerk.post(HIDE)).status]).toEqual([[], 403]);
  expect(await steps()).toHaveLength(7);
  await server.admin.data(HIDE);
  expect(await steps()).toEqual([]);
});
