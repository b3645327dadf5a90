import { beforeEach, describe, expect, test } from '@jest/globals';
import { recordTypes } from '@qmc/records/server';
import { addSample, createApiToken, csv, Records, useServer } from '@qmc/testing';

const server = useServer();
let manager;
const [accounts, roles, units] = ['account', 'role', 'unit'].map(
  (name) => new Records(name, () => manager, 'system'),
);
const MANAGING = ['account', 'role', 'unit'].flatMap((subject) =>
  ['view', 'add', 'update', 'delete'].map((action) => `${subject}:${action}`),
);
const HELD = [
  ...MANAGING,
  'account:import',
  'account:resetPassword',
  'session:view',
  'session:end',
  'member:view',
];

const rowOf = async (login) => (await server.rows('account')).find((row) => row.login === login);
const target = async (login) => {
  const { id, version } = await rowOf(login);
  return { id, version };
};
const newUser = (values) => accounts.post('add', { login: 'new', name: '新人', unitId: 'east', ...values });

beforeEach(async () => {
  for (const [id, parent] of [['east'], ['east-city', 'east'], ['west']]) await server.addUnit(id, parent);
  await server.addRole('manager', { scope: 'unit-and-below', permissions: HELD });
  await server.addRole('near', { scope: 'unit', permissions: ['member:view'] });
  await server.addRole('wide', { scope: 'all', permissions: ['member:view'] });
  await server.addRole('elsewhere', {
    scope: 'chosen-units',
    unitIds: ['east', 'west'],
    permissions: ['member:view'],
  });
  await server.addRole('bare', { scope: 'all', permissions: [] });
  await server.addRole('other', { scope: 'own', permissions: ['member:delete'] });
  manager = await server.addAccount('boss', { roles: ['manager'], unitId: 'east' });
});

describe('a manager of one branch of the tree', () => {
  test('gives what they hold, within that branch, and is offered just that', async () => {
    expect((await newUser({ unitId: 'east-city', roleIds: 'near,manager' })).data.labels).toMatchObject({
      roleIds: 'manager、near',
    });
    const offered = async (verb) => (await accounts.data(verb)).map(({ value }) => value);
    expect(await offered('selectUnits')).toEqual(['east', 'east-city']);
    expect(
      (await offered('selectRoles')).filter((id) => /^(adm|cert|manager|near|wide|elsewhere|other)/.test(id)),
    ).toEqual(['manager', 'near']);
  });

  test.each([
    [{ roleIds: 'administrator' }, '系统管理员'],
    [{ roleIds: 'near,other' }, '您没有的权限“删除会员”'],
    [{ roleIds: 'wide' }, '超出您数据范围的“查看会员”'],
    [{ roleIds: 'elsewhere' }, '超出您数据范围'],
    [{ roleIds: 'bare' }, '数据范围比您大的角色'],
    [{ unitId: 'west' }, '所选单位'],
    [{ unitId: 'root', roleIds: 'manager' }, '所选单位'],
  ])('cannot give %j to a new user, a colleague, a batch or themselves', async (values, cause) => {
    await server.addAccount('li', { unitId: 'east' });
    const before = await server.rows('account');
    for (const reply of [
      await newUser(values),
      await accounts.post('update', { ...(await target('li')), ...values }),
      await accounts.post('update', { ...(await target('boss')), ...values }),
      await accounts.post('updateMany', { records: [await target('li')], values }),
    ])
      expect(reply).toMatchObject({ status: 403, msg: expect.stringContaining(cause) });
    expect(await server.rows('account')).toEqual(before);
  });

  test('cannot give it by an import either, while the other rows go in', async () => {
    await server.addAccount('strong', { roles: ['wide'], unitId: 'east' });
    const { counts, id } = await accounts.import(
      csv(
        '账号,姓名,部门,角色',
        'ＬＩ,李示例,east-city,near，manager',
        'a,甲,east,系统管理员',
        'b,乙,west,',
        'strong,改名,east,',
        'c,丙,east,near、没有的',
      ),
    );
    expect(counts).toMatchObject({ created: 1, updated: 0, rejected: 4 });
    expect((await accounts.sheet('rejectedRows', { id })).slice(1).map((row) => row.join())).toEqual(
      ['不能授予', '所选单位', '不能管理', '没有的'].map((cause) => expect.stringContaining(cause)),
    );
    expect(await rowOf('li')).toMatchObject({
      roleIds: 'manager,near',
      unitId: 'east-city',
      passwordHash: null,
    });
    expect(
      (
        await accounts.import(
          await accounts.as(server.admin).download('export', { filters: { unitId: 'east' } }),
        )
      ).counts,
    ).toMatchObject({ unchanged: 3, rejected: 0 });
  });

  test('cannot take back by an undo a role that they no longer hold', async () => {
    await server.addAccount('li', { roles: ['near'], unitId: 'east' });
    await server.addRole('blank', { scope: 'unit', permissions: [] });
    const { id } = await accounts.import(csv('账号,角色', 'li,blank'));
    await roles.as(server.admin).data('grant', { id: 'near', grant: ['member:delete'] });
    expect((await accounts.step('undoImport', { id })).undo).toMatchObject({ reverted: 0, kept: 1 });
    expect((await rowOf('li')).roleIds).toBe('blank');
  });

  test.each([['administrator'], ['wide'], ['other']])(
    'can do nothing to a holder of %s in their own unit',
    async (role) => {
      await server.addAccount('strong', { roles: [role], unitId: 'east', password: 'river stone 41' });
      await server.browser().signIn('strong', 'river stone 41');
      const before = await rowOf('strong');
      const { id, version } = before;
      for (const [verb, body] of [
        ['resetPassword', { ids: [id] }],
        ['unlock', { ids: [id] }],
        ['disable', { ids: [id] }],
        ['delete', { ids: [id] }],
        ['update', { id, version, login: 'renamed' }],
        ['update', { id, version, roleIds: null }],
      ])
        expect([verb, (await accounts.post(verb, body)).status]).toEqual([verb, 403]);
      const [session] = (await manager.data('/api/systemManage/session/selectList')).content;
      expect(session).toMatchObject({ login: 'strong', mayEnd: false });
      expect((await manager.post('/api/systemManage/session/forceOut', { ids: [session.id] })).status).toBe(
        403,
      );
      expect([await rowOf('strong'), (await server.rows('session')).length]).toEqual([before, 1]);
      expect((await accounts.data('detail', { id })).allowed).toEqual({
        update: false,
        delete: false,
        actions: [],
      });
    },
  );

  test('cannot restore a deleted user whose role has grown since', async () => {
    const { id } = (await newUser({ roleIds: 'near' })).data;
    await accounts.data('delete', { ids: [id] });
    await roles.as(server.admin).data('grant', { id: 'near', grant: ['member:delete'] });
    expect((await accounts.post('restore', { ids: [id] })).status).toBe(403);
  });

  test('makes a role of their own permissions, but cannot widen it in any way', async () => {
    const { id } = await roles.add({ name: '新角色', scope: 'unit' });
    await roles.data('grant', { id, grant: ['member:view'] });
    for (const [verb, body] of [
      ['grant', { id, grant: ['member:delete'] }],
      ['update', { id, version: 2, scope: 'all' }],
      ['update', { id, version: 2, scope: 'chosen-units', unitIds: 'west' }],
    ])
      expect([verb, (await roles.post(verb, body)).status]).toEqual([verb, 403]);

    // Once somebody outside the branch holds it, a further permission would reach that unit.
    await server.addAccount('far', { roles: [id], unitId: 'west' });
    expect((await roles.post('grant', { id, grant: ['unit:update'] })).status).toBe(403);
    expect((await server.rows('rolePermission')).filter(({ roleId }) => roleId === id)).toHaveLength(1);
  });

  test('cannot change a role that a stronger user holds, or lift the need for a second factor', async () => {
    const { id } = await roles.add({ name: '新角色', scope: 'unit', secondFactor: 'required' });
    expect((await roles.post('update', { id, version: 1, secondFactor: 'optional' })).status).toBe(403);
    await accounts.data('update', { ...(await target('boss')), roleIds: `manager,${id}` });
    expect((await accounts.post('update', { ...(await target('boss')), roleIds: 'manager' })).status).toBe(
      403,
    );

    await roles.data('grant', { id, grant: ['member:view'] });
    await server.addAccount('strong', { roles: [id, 'other'], unitId: 'east' });
    expect((await roles.post('grant', { id, revoke: ['member:view'] })).status).toBe(403);
  });

  test("cannot reset a user to get at that user's own records in another unit", async () => {
    await server.addRole('author', { scope: 'own', permissions: ['member:view'] });
    const member = recordTypes(server.store.catalog).find(({ name }) => name === 'member');
    const other = await accounts.add({ login: 'new', name: '新人', unitId: 'east', roleIds: 'author' });
    await server.write((context) =>
      addSample({ ...context, actor: { ...context.actor, id: other.id } }, member, 'east'),
    );
    expect((await accounts.post('resetPassword', { ids: [other.id] })).status).toBe(200);
    await server.write((context) =>
      addSample({ ...context, actor: { ...context.actor, id: other.id } }, member, 'west'),
    );
    expect(await accounts.post('resetPassword', { ids: [other.id] })).toMatchObject({
      status: 403,
      msg: expect.stringContaining('录入的会员'),
    });
  });

  test('cannot reach further by moving a unit into the branch, or the branch under another', async () => {
    await server.addRole('mover', { permissions: ['unit:update'] });
    await accounts.as(server.admin).data('update', { ...(await target('boss')), roleIds: 'manager,mover' });
    expect(await units.post('update', { id: 'west', version: 1, parentId: 'east' })).toMatchObject({
      status: 403,
      msg: expect.stringContaining('数据范围'),
    });

    await server.addAccount('far', { roles: ['manager'], unitId: 'west' });
    expect((await units.post('update', { id: 'east-city', version: 1, parentId: 'west' })).status).toBe(403);
    const { id } = await units.add({ name: '新部门', parentId: 'east' });
    expect((await units.post('update', { id, version: 1, parentId: 'east-city' })).status).toBe(200);
    expect((await units.post('add', { name: '新部门', parentId: 'west' })).status).toBe(403);
  });
});

describe('the last administrator', () => {
  test('cannot disable, delete or demote themselves, by any way', async () => {
    const own = accounts.as(server.admin);
    const { id, version } = await rowOf('admin');
    for (const [verb, body] of [
      ['disable', { ids: [id] }],
      ['delete', { ids: [id] }],
      ['update', { id, version, roleIds: 'operations' }],
      ['updateMany', { records: [{ id, version }], values: { roleIds: null } }],
    ])
      expect([verb, (await own.post(verb, body)).status]).toEqual([verb, 409]);
    expect((await own.import(csv('账号,角色', 'admin,运维人员'))).counts.rejected).toBe(1);
    expect(await rowOf('admin')).toMatchObject({ version, roleIds: 'administrator' });
  });

  test('keeps a role that can be neither deleted nor narrowed', async () => {
    const own = roles.as(server.admin);
    const id = 'administrator';
    const replies = [
      await own.post('delete', { ids: [id] }),
      await own.post('update', { id, version: 1, scope: 'own' }),
      await own.post('grant', { id, revoke: ['menu:update'] }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([409, 422, 409]);
  });

  test.each([
    ['disable', ({ id }) => ({ ids: [id] })],
    ['delete', ({ id }) => ({ ids: [id] })],
    ['update', (other) => ({ ...other, roleIds: null })],
  ])('survives two administrators who %s each other at once', async (verb, bodyFor) => {
    const second = await server.addAccount('second', { roles: ['administrator'] });
    const bodies = [bodyFor(await target('second')), bodyFor(await target('admin'))];
    const replies = await Promise.all(
      [server.admin, second].map((client, index) => accounts.as(client).post(verb, bodies[index])),
    );
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    const left = (await server.rows('account')).filter(
      (row) => row.roleIds === 'administrator' && row.status === 'active' && !row.deletedAt,
    );
    expect(left).toHaveLength(1);
  });
});

test("an administrator's narrow token grants no more than itself, even through an import's job", async () => {
  const owner = await rowOf('admin');
  const permissions = ['account:view', 'account:add', 'account:import', 'member:view'];
  const script = server.visitor;
  script.token = await server.write((context) =>
    createApiToken(context, owner, { name: 'x', days: 1, permissions }),
  );
  const file = csv('账号,姓名,单位,角色', 'a,甲,east,系统管理员', 'b,乙,east,other', 'c,丙,east,wide');
  expect((await accounts.as(script).import(file)).counts).toMatchObject({ created: 1, rejected: 2 });
  expect((await rowOf('c')).roleIds).toBe('wide');

  script.token = await server.write((context) =>
    createApiToken(context, owner, { name: 'y', days: 1, permissions: ['account:view', 'account:update'] }),
  );
  expect(
    (await accounts.as(script).post('update', { ...(await target('admin')), login: 'mine' })).status,
  ).toBe(403);
});

test('a scope of one unit does not cover that unit and those below, even while there are none', async () => {
  await server.addRole('flat', { scope: 'unit', permissions: HELD });
  manager = await server.addAccount('flat', { roles: ['flat'], unitId: 'west' });
  expect((await accounts.post('update', { ...(await target('flat')), roleIds: 'manager' })).status).toBe(403);
});

test('a forbidden call is logged in full, whatever came before it or with it', async () => {
  const li = { ...(await target('boss')), roleIds: 'administrator' };
  for (let mistake = 0; mistake < 21; mistake += 1) await accounts.post('update', {});
  const cause = '不能授予系统管理员的全部权限';
  await manager.post(`${accounts.url('update')}?token=${encodeURIComponent(cause)}`, li);
  await (await server.addAccount('wu')).post('/api/systemManage/session/selectList');
  const summaries = (await server.rows('auditLog')).map(({ summary }) => summary);
  expect(summaries).toEqual(
    expect.arrayContaining([`修改用户“boss”被拒绝：${cause}`, expect.stringContaining('“查看在线用户”')]),
  );
});
