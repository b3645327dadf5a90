import { expect, test } from '@jest/globals';
import { csv, Records, useServer } from '@qmc/testing';

const server = useServer();
const [enterprises, members] = ['enterprise', 'member'].map((name) => new Records(name, () => server.admin));
const [A, B] = ['91350100M000100Y43', '91110108690017781B'];
const undo = async ({ id }) => (await enterprises.step('undoImport', { id })).undo;

test('created rows go to the bin and changed ones revert, except those since edited or referred to', async () => {
  await enterprises.add({ name: '原有', address: '旧址' });
  const done = await enterprises.import(
    csv('名称,地址,联系人', '原有,新址,张三', '新增,一号,', '后改,二号,', '入会,三号,'),
  );
  const [, , edited, joined] = await enterprises.list();
  await enterprises.data('update', { id: edited.id, version: 1, remark: '核实过' });
  await members.add({ name: '某会员', enterpriseId: joined.id });
  expect(await undo(done)).toEqual({
    removed: 1,
    reverted: 1,
    kept: 2,
    keptRows: [
      { row: 4, title: '后改', message: '导入后被管理员修改过' },
      { row: 5, title: '入会', message: '关联着 1 条会员记录（某会员）' },
    ],
  });
  expect(await enterprises.list()).toMatchObject([
    { name: '原有', address: '旧址', contact: null },
    { name: '后改' },
    { name: '入会' },
  ]);
  expect(await enterprises.names({ keyword: '新址' })).toEqual([]);
  expect((await enterprises.data('selectDeleted')).content).toMatchObject([{ name: '新增' }]);
  expect((await undo(done)).removed).toBe(1);
});

test('importing again revives the undone rows, with nothing left of the mistake', async () => {
  const mistake = await enterprises.import(csv('名称,信用代码,联系人', `甲,${A},一号`, '乙,,二号'));
  const ids = (await enterprises.list()).map(({ id }) => id);
  await undo(mistake);
  const again = await enterprises.import(csv('名称,信用代码,地址', `甲,${A},一号`, '乙,,二号'));
  expect(again.counts.created).toBe(2);
  expect(await enterprises.list()).toMatchObject([
    { id: ids[0], address: '一号', contact: null },
    { id: ids[1], address: '二号', contact: null },
  ]);
  expect((await undo(again)).removed).toBe(2);
});

test('rows come back even if the second file identifies them better', async () => {
  const evaluators = new Records('evaluator', () => server.admin);
  const { id } = await evaluators.import(csv('姓名,注册编号', '张三,P1'));
  await evaluators.step('undoImport', { id });
  await evaluators.import(csv('姓名,注册编号,身份证号', '张三,P1,11010519491231002X'));
  expect(await server.rows('evaluator')).toMatchObject([
    { deletedAt: null, documentNumber: '11010519491231002X' },
  ]);
});

test('two imports can be undone one after the other', async () => {
  const first = await enterprises.import(csv('名称,地址', '甲,一号'));
  const second = await enterprises.import(csv('名称,地址', '甲,二号'));
  expect([(await undo(second)).reverted, (await undo(first)).removed]).toEqual([1, 1]);
});

test('a change is kept if its old code has since gone to another record', async () => {
  const { id } = await enterprises.add({ name: '甲', creditCode: A });
  const done = await enterprises.import(csv('名称,信用代码,系统编号', `甲,${B},${id}`));
  await enterprises.add({ name: '乙', creditCode: A });
  expect((await undo(done)).keptRows).toMatchObject([{ message: expect.stringContaining('与企业“乙”重复') }]);
});
