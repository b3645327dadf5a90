import { beforeEach, expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { defineRecord, recordApi, recordPermissions } from '../../contract';
import { recordRoutes } from '../engine/record-routes';

const memo = defineRecord({
  name: 'memo',
  area: 'test',
  label: '便签',
  title: 'text',
  readable: 'within-scope',
  unique: [['text']],
  fields: { text: { type: 'text', label: '内容', max: 20 } },
});
const server = useServer([
  {
    name: 'memos',
    migrations: [
      { name: '001', up: ({ recordTable }) => recordTable('memo').addColumn('text', 'text').execute() },
    ],
    permissions: recordPermissions(memo, { editors: ['operations'], readers: [] }),
    routes: recordRoutes(recordApi(memo)),
  },
]);
const API = '/api/testManage/memo';
const ALL = ['memo:view', 'memo:add', 'memo:update', 'memo:delete'];
const memos = {};

beforeEach(async () => {
  for (const [unitId, parent] of [
    ['east', 'root'],
    ['east-city', 'east'],
    ['west', 'root'],
  ]) {
    await server.addUnit(unitId, parent);
    const author = await server.addAccount(unitId, { roles: ['operations'], unitId });
    memos[unitId] = await author.data(`${API}/add`, { text: unitId });
  }
});

async function memberOfEast(...roles) {
  for (const [index, role] of roles.entries()) await server.addRole(`role-${index}`, role);
  return server.addAccount('li', { roles: roles.map((_role, index) => `role-${index}`), unitId: 'east' });
}

test.each([
  ['all', ['east', 'east-city', 'mine', 'west']],
  ['unit-and-below', ['east', 'east-city', 'mine']],
  ['unit', ['east', 'mine']],
  ['chosen-units', ['west']],
  ['own', ['mine']],
])('the scope %s lists and counts %j', async (scope, texts) => {
  const user = await memberOfEast({ scope, permissions: ALL, unitIds: ['west'] });
  await user.data(`${API}/add`, { text: 'mine' });
  const { content, totalElements } = await user.data(`${API}/selectList`);
  expect([content.map(({ text }) => text).sort(), totalElements]).toEqual([texts, texts.length]);
});

test('a record outside the scope cannot be read, changed, deleted, or learned of through a clash', async () => {
  const user = await memberOfEast({ scope: 'unit', permissions: ALL });
  const { id } = memos.west;
  for (const [verb, body] of [
    ['detail', { id }],
    ['update', { id, version: 9 }],
    ['delete', { ids: [memos.east.id, id] }],
    ['restore', { ids: [id] }],
  ]) {
    expect([verb, (await user.post(`${API}/${verb}`, body)).status]).toEqual([verb, 404]);
  }
  expect((await user.data(`${API}/selectList`)).totalElements).toBe(1);
  expect((await user.post(`${API}/add`, { text: 'west' })).msg).toBe('内容与其他记录重复');
});

test('a wide right to read does not widen a narrow right to write, and each row says so', async () => {
  const user = await memberOfEast(
    { permissions: ['memo:view'] },
    { scope: 'unit', permissions: ['memo:update'] },
  );
  const { content } = await user.data(`${API}/selectList`);
  expect(content.filter(({ allowed }) => allowed.update).map(({ text }) => text)).toEqual(['east']);
  expect((await user.post(`${API}/update`, { id: memos.west.id, version: 1, text: 'x' })).status).toBe(403);
});

test('a write whose history cannot be saved is not saved either, nor audited', async () => {
  await server.write(({ db }) => db.schema.dropTable('recordHistory').execute());
  const before = await Promise.all([server.rows('memo'), server.rows('auditLog')]);
  const reply = await server.admin.post(`${API}/add`, { text: 'lost' });
  expect(reply).toMatchObject({ status: 500, msg: expect.stringMatching(/^服务器出错.*请求编号 \w+）$/) });
  expect(await Promise.all([server.rows('memo'), server.rows('auditLog')])).toEqual(before);
});
