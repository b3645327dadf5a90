import { expect, test } from '@jest/globals';
import { modules, Records, useServer } from '@qmc/testing';

const server = useServer();
const roles = new Records('role', () => server.admin, 'system');
const PERMISSIONS = '/api/systemManage/permission';
const heldBy = async (id) =>
  (await roles.data('selectGrants')).roles.find(({ record }) => record.id === id)?.permissions;

test('the ready-made roles exist, and the read-only auditor can change nothing', async () => {
  expect(await roles.list()).toHaveLength(12);
  const held = await heldBy('read-only-auditor');
  expect(held).toContain('account:view');
  expect(held.filter((code) => !/:(view|export)$/.test(code))).toEqual([]);
});

test('two administrators who change one role at once keep both changes, and the history names them', async () => {
  const id = 'claimant';
  await Promise.all([
    roles.data('grant', { id, grant: ['member:view'] }),
    roles.data('grant', { id, grant: ['expert:view', 'expert:view'] }),
  ]);
  await roles.data('grant', { id, grant: ['branch:view', 'member:view'], revoke: ['expert:view'] });
  expect(await heldBy(id)).toEqual(expect.arrayContaining(['member:view', 'branch:view']));
  expect(await heldBy(id)).not.toContain('expert:view');
  expect((await roles.data('history', { id })).content[0].note).toBe('授予查看分支机构；收回查看专家');
  expect((await roles.post('grant', { id, grant: ['typo'] })).msg).toContain('typo');
});

test('chosen units go with that scope alone, and a role in use cannot be deleted', async () => {
  for (const values of [
    { scope: 'chosen-units' },
    { scope: 'own', unitIds: 'root' },
    { scope: 'chosen-units', unitIds: 'root,gone' },
  ])
    expect(await roles.post('add', { name: '甲', ...values })).toMatchObject({
      status: 422,
      data: { fields: [{ field: 'unitIds' }] },
    });
  await server.addAccount('li', { roles: ['cashier', 'claimant'] });
  expect(await roles.post('delete', { ids: ['claimant'] })).toMatchObject({
    status: 409,
    msg: expect.stringContaining('li'),
  });
});

test('every permission stands in one group, named after its page', async () => {
  const { groups } = await server.admin.data(`${PERMISSIONS}/selectList`);
  const codes = groups.flatMap(({ permissions }) => permissions.map(({ code }) => code));
  expect(codes.sort()).toEqual([...server.store.catalog.permissions.keys()].sort());
  expect(groups[0]).toMatchObject({ section: '认证管理', name: '认证企业管理' });
});

test('an explanation agrees with what the user may really do, and says why', async () => {
  await server.addUnit('east');
  await server.addUnit('east-city', 'east');
  await server.addRole('分管', {
    scope: 'unit-and-below',
    permissions: ['member:update', 'enterprise:view'],
  });
  const li = await server.addAccount('li', { roles: ['分管', 'operations'], unitId: 'east' });
  const [{ value: accountId }] = await server.admin.data(`${PERMISSIONS}/selectUsers`, { keyword: '示例li' });
  const explain = () => server.admin.data(`${PERMISSIONS}/explain`, { accountId });

  const { verdicts, obstacles } = await explain();
  const allowed = Object.keys(verdicts).filter((code) => verdicts[code].allowed);
  expect(allowed.sort()).toEqual((await li.get('/api/user/console')).data.permissions.sort());
  expect([
    verdicts['member:update'].reason,
    verdicts['enterprise:view'].reason,
    verdicts['member:delete'].reason,
    obstacles,
  ]).toEqual([
    '来自分管（本单位及下级：east、east-city）',
    '来自分管（全协会可查）',
    '所持的角色都没有这项权限',
    [expect.stringContaining('还没有密码')],
  ]);
  await server.admin.data('/api/systemManage/account/disable', { ids: [accountId] });
  expect((await explain()).verdicts['member:update']).toEqual({
    allowed: false,
    reason: expect.stringContaining('停用'),
  });
});

test("an upgrade brings a domain's new permissions and pages, and leaves an administrator's edits alone", async () => {
  const MENU = '/api/systemManage/menu';
  await roles.data('grant', { id: 'operations', revoke: ['release:publish'] });
  await roles.data('update', { id: 'claimant', version: 1, name: '职员', scope: 'unit' });
  await roles.data('delete', { ids: ['cashier'] });
  await server.admin.data(`${MENU}/update`, { id: 'page:/dict', version: 1, name: '下拉选项' });
  await server.admin.data(`${MENU}/delete`, { id: 'page:/online' });

  const page = { name: '报表', url: '/report', screen: 'Report', permission: 'report:view' };
  await server.stop();
  await server.start([
    ...modules,
    {
      name: 'reports',
      migrations: [],
      routes: [],
      permissions: [{ code: 'report:view', label: '查看报表', roles: ['operations', 'cashier'] }],
      menus: [{ top: 'system', name: '另一个名字', icon: 'chart', url: '/access', pages: [page] }],
    },
  ]);

  const operations = await heldBy('operations');
  expect([
    operations.includes('report:view'),
    operations.includes('release:publish'),
    await heldBy('cashier'),
  ]).toEqual([true, false, undefined]);
  expect(await roles.data('detail', { id: 'claimant' })).toMatchObject({ name: '职员', scope: 'unit' });
  const names = (await server.admin.data(`${MENU}/selectList`)).entries.map(({ name }) => name);
  expect(
    ['报表', '下拉选项', '字典管理', '在线用户', '另一个名字'].filter((name) => names.includes(name)),
  ).toEqual(['报表', '下拉选项']);
});

test("each permission that a role gains or loses is in the operation log, whatever the role's name", async () => {
  const { id } = await roles.add({ name: 'cookie:组?a=token=', scope: 'all' });
  const all = [...server.store.catalog.permissions.keys()];
  await roles.data('grant', { id, grant: ['account:resetPassword'] });
  await roles.data('grant', {
    id,
    grant: all.filter((code) => code !== 'account:resetPassword'),
    revoke: ['account:resetPassword'],
  });
  const log = new Records('operationLog', () => server.admin, 'system');
  const [first, second] = await log.list({ filters: { action: 'grant' } });
  expect(first.summary).toContain('授予重置用户密码');
  const [{ changes }] = (await log.data('selectChanges', { id: second.id })).content;
  expect([changes.length, changes.at(-1)]).toMatchObject([
    all.length,
    { label: '重置用户密码', before: '有', after: '无' },
  ]);
});

test('a user of another unit is neither offered nor explained', async () => {
  await server.addUnit('east');
  await server.addRole('local', { scope: 'unit', permissions: ['permission:view'] });
  const local = await server.addAccount('li', { roles: ['local'], unitId: 'east' });
  expect((await local.data(`${PERMISSIONS}/selectUsers`)).map(({ detail }) => detail)).toEqual(['li']);
  const { id: accountId } = (await server.rows('account')).find(({ login }) => login === 'admin');
  expect((await local.post(`${PERMISSIONS}/explain`, { accountId })).status).toBe(404);
});
