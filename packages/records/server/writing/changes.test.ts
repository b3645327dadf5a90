import { expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';
import { checkRecordType } from '../engine/check-type';

const server = useServer();
const [enterprises, agencies] = ['enterprise', 'agency'].map((name) => new Records(name, () => server.admin));

test('history says who changed which field from what to what, in labels', async () => {
  const { id } = await enterprises.add({ name: '甲', size: 'small' });
  const clerk = enterprises.as(await server.addAccount('li', { roles: ['certification-clerk'] }));
  await clerk.data('update', { id, version: 1, size: 'large', region: '320000' });
  const { content, totalElements } = await enterprises.data('history', { id });
  expect(totalElements).toBe(2);
  expect(content[0]).toMatchObject({
    actorName: '示例li',
    actionLabel: '修改',
    changes: [
      { label: '企业规模', before: '小型', after: '大型' },
      { label: '所在地区', before: null, after: '江苏省' },
    ],
  });
});

test('an add that is sent again makes one record, and later edits come back as a conflict', async () => {
  const sent = { name: '甲', requestKey: 'draft-1' };
  const replies = await Promise.all([1, 2, 3].map(() => enterprises.add(sent)));
  expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
  expect(await enterprises.post('add', { ...sent, address: '后来写的' })).toMatchObject({
    status: 409,
    data: { reason: 'stale', current: { id: replies[0].id, address: null } },
  });
  expect(await enterprises.names()).toEqual(['甲']);
});

test('a batch edit is all or none', async () => {
  const records = [await enterprises.add('甲'), await enterprises.add('乙')].map(({ id }) => ({
    id,
    version: 1,
  }));
  await enterprises.data('update', { ...records[1], remark: '先改了' });
  const values = { size: 'large' };
  expect((await enterprises.post('updateMany', { records, values })).msg).toContain('企业“乙”已被管理员修改');
  expect(await enterprises.names({ filters: values })).toEqual([]);
  records[1].version = 2;
  expect(await enterprises.data('updateMany', { records, values })).toEqual({ count: 2 });
  expect(await enterprises.names({ filters: values })).toEqual(['甲', '乙']);
});

test('only a command changes a status: by the transition table, with its reason, all or none', async () => {
  const ids = [(await agencies.add('甲')).id, (await agencies.add('乙')).id];
  expect((await agencies.post('add', { name: '丙', status: 'revoked' })).status).toBe(422);
  expect((await agencies.post('update', { id: ids[0], version: 1, status: 'revoked' })).status).toBe(422);
  expect((await agencies.post('revoke', { ids })).msg).toBe('请填写原因');
  await agencies.data('revoke', { ids: [ids[1]], reason: '严重违规' });
  expect((await agencies.post('suspend', { ids, reason: '整改' })).msg).toBe(
    '评价机构“乙”现为“撤销”，不能暂停',
  );
  expect((await agencies.list()).map(({ status }) => status)).toEqual(['normal', 'revoked']);
  expect((await agencies.data('history', { id: ids[1] })).content[0]).toMatchObject({
    actionLabel: '撤销资质',
    note: '严重违规',
    changes: [{ before: '正常', after: '撤销' }],
  });
});

test('a period cannot end before it starts, whichever end is changed', async () => {
  const { id } = await agencies.add({ name: '甲', validFrom: '2024-01-01', validTo: '2025-01-01' });
  expect((await agencies.post('update', { id, version: 1, validFrom: '2025-01-02' })).data.fields).toEqual([
    { field: 'validTo', message: '有效期至不能早于生效日期' },
  ]);
});

test("a saved view is its owner's, and keeps no page and no sensitive search", async () => {
  await enterprises.data('saveView', { name: '大型', search: '?f.size=small' });
  await enterprises.data('saveView', {
    name: '大型',
    search: '?keyword=13800138000&f.mobile=13800138000&f.size=large&page=3',
  });
  const other = enterprises.as(await server.addAccount('wu', { roles: ['read-only-auditor'] }));
  await other.data('deleteView', { name: '大型' });
  expect([await other.data('selectViews'), await agencies.data('selectViews')]).toEqual([[], []]);
  expect(await enterprises.data('selectViews')).toEqual([{ name: '大型', search: '?f.size=large' }]);
  await enterprises.data('deleteView', { name: '大型' });
  expect(await enterprises.data('selectViews')).toEqual([]);
});

test('a description that the kit could not honour is refused with its faults', () => {
  const fields = {
    name: { type: 'text' },
    phone: { type: 'mobile', sensitive: true, sortable: true },
    owner: { type: 'reference', to: 'nothing' },
  };
  expect(() =>
    checkRecordType({ name: 'memo', title: 'name', fields, unique: [['phone']], match: [['name']] }, []),
  ).toThrow(/phone is sensitive.*refers to nothing.*only required fields.*must include phone/);
});
