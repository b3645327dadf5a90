import { expect, test } from '@jest/globals';
import { Records } from '@qmc/testing';
import { useConsole } from '@qmc/testing/console';

const server = useConsole({ isEmpty: true });
const [enterprises, members, dues] = ['enterprise', 'member', 'dues'].map(
  (name) => new Records(name, () => server.admin),
);
const LIST = '/enterprise/list';
const at = ({ id, version }) => ({ id, version });
const mobiles = async () => (await server.rows('enterprise')).map(({ mobile }) => mobile);

test('a number that a reload lost is marked, and a colleague’s change behind the same mask is shown', async () => {
  const record = await enterprises.add({ name: '甲公司', mobile: '13688881234' });
  const page = await server.visit(LIST);
  const form = page.dialog('编辑企业');
  await page.click('编辑 甲公司');
  await form.fill({ 手机号: '13700001111' });
  await page.hasStored('mobile\\"]');
  expect(page.stored).not.toContain('13700001111');
  await page.reload();
  await page.click('继续填写');
  await form.click('保存');
  await page.settle();
  await form.field('手机号').isDescribed('没有暂存');

  await form.fill({ 手机号: '13700001111' });
  await enterprises.data('update', { ...at(record), mobile: '13699991234' });
  await form.click('保存');
  await form.role('alert').shows('手机号136****1234（已被改动）13700001111');
  await form.click('手机号改用现有内容');
  await form.click('保存');
  await form.isGone();
  expect(await mobiles()).toEqual(['13699991234']);
});

test('edits of an enterprise that a colleague merges go on at the one that was kept', async () => {
  const [dropped, kept] = [await enterprises.add('甲公司'), await enterprises.add('乙公司')];
  const page = await server.visit(LIST);
  const form = page.dialog('编辑企业');
  await page.click('编辑 甲公司');
  await form.fill({ 地址: '新址' });
  await enterprises.data('merge', { keep: at(kept), drop: at(dropped) });
  await form.click('保存');
  await form.click('改到合并后的企业上');
  await form.field('企业名称').hasValue('乙公司');
  await form.click('保存');
  await form.isGone();
  expect(await enterprises.list()).toMatchObject([{ name: '乙公司', address: '新址' }]);

  page.go(`${LIST}?open=${dropped.id}`);
  await page.click('查看合并后的企业');
  await page.dialog('乙公司').is();
});

test('the merge dialog shows a colleague’s change, and then merges', async () => {
  const first = await enterprises.add('甲公司');
  await enterprises.add('乙公司');
  const page = await server.visit(LIST);
  await page.rows.are(2);
  await page.role('checkbox', '选择本页').click();
  await page.click('合并');
  const dialog = page.dialog('合并重复的企业');
  await dialog.is();
  await enterprises.data('update', { ...at(first), address: '同事的地址' });
  await dialog.click('合并');
  await dialog.shows(/已被管理员修改.*同事的地址/);
  await dialog.click('合并');
  await page.rows.are(1);
});

test('deleting dues says whose, and the year entered again has nothing of the deleted one', async () => {
  const { id: memberId } = await members.add('示例会员');
  await dues.add({ memberId, year: 2025, amount: '500', receiptNumber: 'P-1' });
  const page = await server.visit('/dues');
  await page.click('删除 2025');
  await page.dialog('删除“示例会员”的会费“2025”？').click('删除');
  await page.rows.isGone();
  expect((await server.rows('auditLog')).map(({ summary }) => summary)).toContain(
    '删除“示例会员”的会费“2025”',
  );

  await page.click('新增账单');
  const form = page.dialog('新增会费');
  await form.field('会员').choose(/示例会员/, '示例');
  await form.fill({ 年度: '2025', 金额: '600' });
  await form.click('保存');
  await form.click('恢复并改成现在填写的');
  await page.rows.are(['600.00']);
  expect(await dues.list()).toMatchObject([{ amount: '600.00', paidOn: null, receiptNumber: null }]);
});
