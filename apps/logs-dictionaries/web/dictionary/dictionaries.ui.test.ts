import { expect, test } from '@jest/globals';
import { until, useConsole } from '@qmc/testing/console';

const server = useConsole();

test('a dictionary is made, filled, edited and deleted', async () => {
  const page = await server.visit('/dict?keyword=规模', 'ops');
  const dialog = page.dialog();
  const save = async (opener, values) => {
    await page.click(opener);
    await dialog.fill(values);
    await dialog.click('保存');
    await dialog.isGone();
  };
  await save('新增字典', { 字典名称: '会员等级', 字典编码: 'trial_tier' });
  await page.shows('这个字典还没有字典项');
  await save('新增字典项', { 显示名称: '理事', 字典值: '1' });
  await save('新增字典项', { 显示名称: '会员', 字典值: '2' });
  await save('编辑 会员', { 显示名称: '普通会员', 排序: '1' });
  await page.reload();
  await page.rows.are(['普通会员', '理事']);

  for (const name of ['删除 理事', '删除 普通会员', '删除字典']) {
    await page.click(name);
    await dialog.click('删除');
    await dialog.isGone();
  }
  await page.button(/^会员等级/).isGone();
});

test('a moved row stays where it was put while a slow call keeps its list from being read again', async () => {
  const page = await server.visit('/dict?keyword=规模', 'ops');
  await page.rows.are(['大型', '中型', '小型', '微型']);
  const release = server.network.hold('/dictionary/selectList');
  await page.search('企业规模');
  await until(() => expect(server.network.isWaitingFor('/dictionary/selectList')).toBe(true));

  for (const moves of [1, 2]) {
    await page.button('调整顺序 大型').press('{ArrowDown}');
    await until(() => expect(server.network.statusesOf('/dictDetail/move')).toHaveLength(moves));
    await page.settle();
    expect(page.rows.at(moves).text).toContain('大型');
  }
  release();
  await page.reload();
  await page.rows.are(['中型', '小型', '大型', '微型']);
});

test('an open form outlives the deletion of its dictionary, and offers to restore it', async () => {
  const { id } = await server.admin.data('/api/systemManage/dictionary/add', {
    name: 'brief',
    label: '短命',
  });
  const page = await server.visit('/dict');
  await page.role('heading', '短命').is();
  await page.click('编辑字典');
  await page.dialog().fill({ 说明: '还想留着' });
  await server.admin.data('/api/systemManage/dictionary/delete', { ids: [id] });
  await page.click('保存');
  await page.role('heading', '短命').isGone();
  await page.click('恢复该字典');
  await page.dialog().shows('已恢复');
  await page.click('保存');
  await page.dialog().isGone();
  await page.shows('还想留着');
});
