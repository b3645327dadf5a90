import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';

const server = useServer();
const ENTRIES = '/api/dictDetail';
const DICTIONARIES = '/api/systemManage/dictionary';

const entries = async (name, client = server.admin) =>
  (await client.get(`${ENTRIES}?dictName=${name}&page=0&size=9999`)).content;
const labels = async (name) => (await entries(name)).map(({ label }) => label);
const remove = ({ id }) => server.admin.send('DELETE', `${ENTRIES}/${id}`);
const edit = (body) => server.admin.send('PUT', ENTRIES, body);

test('any signed-in user gets the bare page; only some may change it', async () => {
  const nobody = await server.addAccount('li');
  const { json } = await nobody.get(`${ENTRIES}?dictName=enterprise_size&page=1&size=3`);
  expect(json).toEqual({
    content: [expect.objectContaining({ value: 'micro', label: '微型' })],
    totalElements: 4,
  });
  expect((await server.visitor.get(ENTRIES)).status).toBe(401);
  expect((await nobody.post(ENTRIES, {})).status).toBe(403);
});

test("the customer's calls add, edit and delete, with no version and no dictionary made first", async () => {
  const gold = await server.admin.data(ENTRIES, { dictName: 'tier', label: '金', value: '1' });
  await server.admin.data(ENTRIES, { dictName: 'tier', label: '银', value: '2' });
  await edit({ id: gold.id, label: '黄金', dictSort: 99 });
  expect(await labels('tier')).toEqual(['银', '黄金']);
  expect((await edit({ ...gold, label: '旧' })).status).toBe(409);
  await remove(gold);
  expect(await labels('tier')).toEqual(['银']);
  await server.admin.data(ENTRIES, { dictName: 'tier', label: '又是金', value: '1' });
  expect(await labels('tier')).toEqual(['银', '又是金']);
});

test('a value stands once, and so does a label, in a dictionary', async () => {
  const reply = await server.admin.post(ENTRIES, {
    dictName: 'enterprise_size',
    label: '很大',
    value: 'large',
  });
  expect(reply).toMatchObject({ status: 409, msg: '同一字典编码已有字典项“大型”，字典值不能重复' });
  const [large, medium] = await entries('enterprise_size');
  expect(
    (await server.admin.post(ENTRIES, { dictName: 'enterprise_size', label: '大型', value: 'L' })).status,
  ).toBe(409);
  expect([(await edit({ id: medium.id, label: '大型' })).status, (await edit(large)).status]).toEqual([
    409, 200,
  ]);
});

test('a value that a record holds can be relabelled, but neither changed nor deleted', async () => {
  const [large] = await entries('enterprise_size');
  await server.admin.data('/api/qualityManage/enterprise/add', { name: '甲', size: 'large' });
  expect(await remove(large)).toMatchObject({ status: 409, msg: expect.stringContaining('1 条企业记录') });
  expect((await edit({ id: large.id, value: 'big' })).status).toBe(422);
  expect((await edit({ id: large.id, label: '大型企业' })).code).toBe(0);
});

test('a deletion and a use that race never leave a record with a deleted value', async () => {
  for (const entry of await entries('enterprise_industry')) {
    const replies = await Promise.all([
      remove(entry),
      server.admin.post('/api/qualityManage/enterprise/add', { name: '甲', industry: entry.value }),
    ]);
    expect(replies.filter(({ code }) => code === 0)).toHaveLength(1);
  }
});

test('a dictionary is deleted only when it is empty and no form needs it', async () => {
  const entry = await server.admin.data(ENTRIES, { dictName: 'tier', label: '金', value: '1' });
  const deleteDictionary = async (keyword) => {
    const { content } = await server.admin.data(`${DICTIONARIES}/selectList`, { keyword });
    return (await server.admin.post(`${DICTIONARIES}/delete`, { ids: [content[0].id] })).msg;
  };
  expect(await deleteDictionary('enterprise_size')).toContain('系统表单使用');
  expect(await deleteDictionary('tier')).toContain('还有 1 个字典项');
  await remove(entry);
  expect(await deleteDictionary('tier')).toBe('成功');
});

test("a restart does not undo an administrator's changes to a default dictionary", async () => {
  const [large, medium] = await entries('enterprise_size');
  await remove(large);
  await edit({ id: medium.id, label: '中等' });
  await server.restart();
  expect(await labels('enterprise_size')).toEqual(['中等', '小型', '微型']);
});
