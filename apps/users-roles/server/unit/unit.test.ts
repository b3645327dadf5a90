import { beforeEach, expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';

const server = useServer();
const [units, accounts] = ['unit', 'account'].map((name) => new Records(name, () => server.admin, 'system'));
const move = (id, parentId) => units.post('update', { id, version: 1, parentId });

beforeEach(async () => {
  for (const [id, parent] of [['a'], ['a1', 'a'], ['a11', 'a1'], ['b']]) await server.addUnit(id, parent);
});

test.each([
  ['a', 'a'],
  ['a', 'a1'],
  ['a', 'a11'],
  ['root', 'b'],
  ['a', null],
])('%s cannot be put under %s', async (id, parentId) => {
  expect(await move(id, parentId)).toMatchObject({ status: 422, data: { fields: [{ field: 'parentId' }] } });
});

test('two moves at once, or in one batch, cannot close a loop', async () => {
  const records = ['a', 'b'].map((id) => ({ id, version: 1 }));
  expect((await units.post('updateMany', { records, values: { parentId: 'b' } })).status).toBe(422);
  const replies = await Promise.all([move('a', 'b'), move('b', 'a11')]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 422]);
});

test('a filter by unit includes the units below, wherever they have moved', async () => {
  for (const unitId of ['a', 'a11', 'b']) await server.addAccount(unitId, { unitId });
  const under = async (unitId) => (await accounts.list({ filters: { unitId } })).map(({ login }) => login);
  expect(await under('a')).toEqual(['a', 'a11']);
  await move('a1', 'b');
  expect([await under('a'), await under('b')]).toEqual([['a'], ['a11', 'b']]);
  expect((await units.data('selectTree')).users).toEqual({ root: 1, a: 1, a11: 1, b: 1 });
});

test('a unit with units, users or a role that names it cannot be deleted, nor can the root', async () => {
  await server.addAccount('li', { unitId: 'a11' });
  await server.addRole('区域角色', { scope: 'chosen-units', unitIds: ['a', 'b'], permissions: [] });
  for (const [id, cause] of [
    ['a1', 'a11'],
    ['a11', 'li'],
    ['b', '区域角色'],
    ['root', '不能删除'],
  ])
    expect(await units.post('delete', { ids: [id] })).toMatchObject({
      status: 409,
      msg: expect.stringContaining(cause),
    });
});

test('two departments may share a name, but not under one parent, and the picker tells them apart', async () => {
  for (const parentId of ['a1', 'b']) await units.add({ name: '办公室', parentId });
  expect((await units.post('add', { name: '办公室', parentId: 'b' })).status).toBe(409);
  const options = await accounts.data('selectOptions', { field: 'unitId', keyword: 'bgs' });
  expect(options.map(({ detail }) => detail)).toEqual(['a / a1', 'b']);
});
