import { expect, test } from '@jest/globals';
import { csv, Records, useServer } from '@qmc/testing';

const server = useServer();
const [enterprises, gradings, members] = ['enterprise', 'quality', 'member'].map(
  (name) => new Records(name, () => server.admin),
);
const CODE = '91350100M000100Y43';
const at = ({ id, version }) => ({ id, version });

test('a merge moves related records, files and the code, and keeps the lost name findable', async () => {
  const kept = await enterprises.add({ name: '青岚公司', address: '旧址', contact: '张三' });
  const { id } = await enterprises.add({
    name: '青蓝公司',
    creditCode: CODE,
    address: '新址',
    contact: '李四',
    mobile: '13800138000',
  });
  await gradings.add({ enterpriseId: id, product: '电表' });
  const binned = await members.add({ name: '已删的会员', enterpriseId: id });
  await members.data('delete', { ids: [binned.id] });
  await enterprises.upload('attach', '执照.pdf', '%PDF-1.7', { id });

  expect((await enterprises.post('merge', { keep: at(kept), drop: { id, version: 1 } })).data.reason).toBe(
    'stale',
  );
  expect(
    await enterprises.data('merge', { keep: at(kept), drop: { id, version: 2 }, take: ['address'] }),
  ).toMatchObject({
    name: '青岚公司',
    formerNames: '青蓝公司',
    creditCode: CODE,
    address: '新址',
    contact: '张三',
  });
  expect(await enterprises.names({ keyword: '青蓝' })).toEqual(['青岚公司']);
  expect(await enterprises.names({ keyword: '13800138000' })).toEqual(['青岚公司']);
  expect(await gradings.list({ keyword: '青岚' })).toMatchObject([{ enterpriseId: kept.id }]);
  expect(await members.data('restore', { ids: [binned.id] })).toEqual({ count: 1 });
  expect(await enterprises.data('selectFiles', { id: kept.id })).toMatchObject([{ fileName: '执照.pdf' }]);
  expect((await enterprises.preview(csv('名称', '青蓝公司'))).rejected[0].message).toContain(
    '已合并到企业“青岚公司”',
  );
});

test('two credit codes are two enterprises, and one is not two', async () => {
  const first = at(await enterprises.add({ name: '甲', creditCode: CODE }));
  const second = at(await enterprises.add({ name: '甲', creditCode: '91110108690017781B' }));
  expect((await enterprises.post('merge', { keep: first, drop: second })).msg).toContain('不是同一家企业');
  expect((await enterprises.post('merge', { keep: first, drop: first })).status).toBe(422);
  expect(await enterprises.names()).toEqual(['甲', '甲']);
});
