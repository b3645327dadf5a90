import { expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';

const server = useServer();
const [agencies, evaluators, enterprises, members] = ['agency', 'evaluator', 'enterprise', 'member'].map(
  (resource) => new Records(resource, () => server.admin),
);

test('a record that others refer to cannot be deleted, and the message names them', async () => {
  const { id } = await agencies.add('甲机构');
  const people = [];
  for (const name of ['张三', '李四', '王五', '赵六'])
    people.push(await evaluators.add({ name, agencyId: id }));
  expect(people[0].labels).toEqual({ agencyId: '甲机构', status: '在册' });
  expect(await agencies.post('delete', { ids: [id] })).toMatchObject({
    status: 409,
    msg: '评价机构“甲机构”关联着 4 条评审员记录（张三、李四、王五 等），不能删除',
  });

  const ids = people.map((each) => each.id);
  await evaluators.data('delete', { ids });
  await agencies.data('delete', { ids: [id] });
  expect((await evaluators.post('restore', { ids })).msg).toContain('评价机构“甲机构”已被删除，请先恢复它');
  expect((await evaluators.post('add', { name: '孙七', agencyId: id })).msg).toBe(
    '依托单位不存在或已被删除，请重新选择',
  );
  expect((await agencies.data('selectDeleted')).content).toMatchObject([{ id, updatedByName: '管理员' }]);
  await agencies.data('restore', { ids: [id] });
  expect(await evaluators.data('restore', { ids })).toEqual({ count: 4 });
});

test('referrers outside the scope block the deletion too, but are not named', async () => {
  const { id } = await enterprises.add('甲公司');
  await members.add({ name: '别处的会员', enterpriseId: id });
  await server.addRole('deleter', { permissions: ['enterprise:view', 'enterprise:delete'] });
  await server.addRole('local', { scope: 'own', permissions: ['member:view'] });
  const user = enterprises.as(await server.addAccount('li', { roles: ['deleter', 'local'] }));
  expect((await user.post('delete', { ids: [id] })).msg).toBe('企业“甲公司”关联着 1 条会员记录，不能删除');
  const picking = members.as(await server.addAccount('wu', { roles: ['local'] }));
  expect((await picking.post('selectOptions', { field: 'enterpriseId' })).status).toBe(403);
});

test('of a deletion and a new reference at once, only one succeeds', async () => {
  for (let round = 0; round < 5; round += 1) {
    const { id } = await agencies.add('甲机构');
    const replies = await Promise.all([
      agencies.post('delete', { ids: [id] }),
      evaluators.post('add', { name: '张三', agencyId: id }),
    ]);
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
  }
});

test('pickers search records, regions and dictionaries, by pinyin too', async () => {
  const { id } = await enterprises.add({
    name: '青岚公司',
    creditCode: '91350100M000100Y43',
    region: '320102',
  });
  await enterprises.add('北辰公司');
  const options = (field, more) => members.data('selectOptions', { field, ...more });
  const option = { value: id, label: '青岚公司', detail: '91350100M000100Y43' };
  expect(await options('enterpriseId', { keyword: 'ql' })).toEqual([option]);
  await enterprises.add('安青岚公司');
  expect(await options('enterpriseId', { keyword: '青岚' })).toMatchObject([option, { label: '安青岚公司' }]);
  expect(await options('enterpriseId', { values: [id] })).toEqual([option]);
  expect(await options('region', { keyword: 'nanjing 玄武' })).toMatchObject([
    { value: '320102', label: '江苏省南京市玄武区' },
  ]);
  expect(await options('tier', { keyword: 'cwls' })).toMatchObject([{ label: '常务理事' }]);
  for (const [region, found] of [
    ['320000', ['青岚公司']],
    ['320100', ['青岚公司']],
    ['320200', []],
  ])
    expect(await enterprises.names({ filters: { region } })).toEqual(found);
  expect((await enterprises.post('add', { name: '甲', region: '990000' })).status).toBe(422);
});
