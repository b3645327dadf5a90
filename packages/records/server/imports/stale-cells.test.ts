import { beforeEach, expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';

const server = useServer();
let colleague;
const enterprises = new Records('enterprise', () => server.admin);
const FIELDS = ['name', 'address', 'contact', 'size'];
let id, exported;

beforeEach(async () => {
  colleague = enterprises.as(await server.addAccount('li', { roles: ['certification-clerk'] }));
  ({ id } = await enterprises.add({ name: '青岚公司', address: '旧址', contact: '张三', size: 'small' }));
  exported = String(await enterprises.download('export', { fields: FIELDS, format: 'csv' }));
});
const load = (text) => enterprises.import(Buffer.from(text));
const stored = async () => {
  const record = await enterprises.data('detail', { id });
  return FIELDS.map((name) => record[name]).join();
};

test('only the cells that the clerk changed count, and those that a colleague changed since stay', async () => {
  await colleague.data('update', { id, version: 1, name: '青蓝公司', address: null, size: 'large' });
  const { counts, warnings } = await load(exported.replace('张三', '李四'));
  expect([counts.updated, await stored()]).toEqual([1, '青蓝公司,,李四,large']);
  expect(JSON.stringify(warnings)).toContain('表中的地址是修改之前的旧内容');
});

test('a cell that both changed rejects its row, unless the other change was the clerk’s own import', async () => {
  await load(exported.replace('张三', '李四'));
  await load(exported.replace('张三', '王五'));
  await colleague.data('update', { id, version: 3, address: '同事的地址' });
  const { rejected } = await load(exported.replace('旧址', '我的地址'));
  expect(rejected).toMatchObject([{ column: '地址', message: expect.stringContaining('表中也改了') }]);
  expect(await stored()).toBe('青岚公司,同事的地址,王五,small');
});

test('an export without versions takes nothing back either', async () => {
  await colleague.data('update', { id, version: 1, address: '新址' });
  await load(exported.replace(/,[^,]+(?=\r\n)/g, '').replace('张三', '李四'));
  expect(await stored()).toBe('青岚公司,新址,李四,small');
});

test('a fresh export can put an earlier value back', async () => {
  await colleague.data('update', { id, version: 1, address: '新址' });
  await load(String(await enterprises.download('export', { format: 'csv' })).replace('新址', '旧址'));
  expect(await stored()).toBe('青岚公司,旧址,张三,small');
});
