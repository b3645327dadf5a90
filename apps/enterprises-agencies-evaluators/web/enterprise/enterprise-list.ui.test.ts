import { expect, test } from '@jest/globals';
import { sheetRows } from '@qmc/spreadsheet/testing';
import { Records } from '@qmc/testing';
import { useConsole } from '@qmc/testing/console';

const server = useConsole();
const enterprises = new Records('enterprise', () => server.admin);
const LIST = '/enterprise/list';

test('search, filter, sort and page live in the address, and a new search returns to page 1', async () => {
  const page = await server.visit(LIST);
  await page.role('columnheader', /^企业名称/).click();
  await page.rows.at(0).shows('北辰');
  await page.role('listitem', '4').withText('4').click();
  await page.rows.are(4);
  await page.isAt(`${LIST}?sort=name.asc&page=4`);

  // Most codes match, so going back is not merely leaving an empty page.
  await page.search('9199');
  await page.isAt(`${LIST}?keyword=9199&sort=name.asc`);
  await page.role('searchbox').fill('qinglan');
  await page.shows('共 6 条');
  await page.field('按所属行业筛选').choose('制造业');
  await page.reload();
  await page.rows.are([/青岚示例电子器件/, /青岚示例精密机械/]);
  await page.search('没有这家');
  await page.shows('没有符合条件的企业');
  await page.click('重置');
  await page.shows('共 64 条');
  await page.role('searchbox').hasValue('');
});

test('deleting asks, steps back from an emptied last page, and can be undone', async () => {
  for (let i = 1; i <= 7; i += 1) await enterprises.add(`待删${i}号公司`);
  const page = await server.visit(`${LIST}?keyword=daishan&size=2&page=4`);
  await page.rows.click(/^删除 /);
  await page.dialog().click('删除');
  await page.isAt(/page=3/);
  await page.shows('共 6 条');
  await page.click('撤销');
  await page.shows('共 7 条');
});

test('a list that cannot load says so, and 重试 loads it', async () => {
  const repair = server.network.drop('/selectList');
  const page = await server.visit(LIST);
  await page.shows('企业列表加载失败：接口请求失败');
  repair();
  await page.click('重试');
  await page.rows.are(20);
});

test('a reader sees every field and no way to change one', async () => {
  const page = await server.visit(LIST, 'auditor');
  await page.rows.at(0).click(/^查看/);
  await page.dialog().shows('office64@example.com');
  expect(page.button(/新增|编辑|删除|导入|显示/).texts).toEqual([]);
});

test('filters and columns make a view that is saved, and exported as it is', async () => {
  const page = await server.visit(LIST);
  await page.click('更多筛选');
  const filters = page.dialog('更多筛选');
  await filters.field('所在地区').choose('江苏省', 'jiangsu');
  await filters.fill({ 成立日期从: '2010.1.1' });
  await filters.click('筛选');
  await page.click('列设置');
  await page.role('checkbox', '电子邮箱').click();
  await page.click('确定');
  await page.click('保存视图');
  await page.fill({ 视图名称: '江苏的新企业' });
  await page.type('{Enter}');
  await page.role('button', '江苏的新企业', { pressed: true }).is();

  await page.click('全部');
  await page.shows('共 64 条');
  await page.reload();
  await page.click('江苏的新企业');
  const { length } = (await server.rows('enterprise')).filter(
    ({ region, foundedOn }) => region?.startsWith('32') && foundedOn >= '2010',
  );
  expect(length).toBeGreaterThan(1);
  await page.rows.are(Array(length).fill(/江苏省.*@example.com/));
  await page.click('导出');
  const { name, content } = await page
    .dialog(/^导出筛选出的/)
    .button('导出')
    .download();
  expect(name).toMatch(/^\d{4}-\d\d-\d\d-企业\.xlsx$/);
  expect(sheetRows(content)).toHaveLength(length + 1);
});

test('ticked rows are edited together, merged, and restored from the recycle bin', async () => {
  for (const name of ['重复甲', '重复乙', '重复丙']) await enterprises.add({ name, contact: name.at(-1) });
  const page = await server.visit(`${LIST}?keyword=重复&columns=name.size.contact`);
  const tick = (name) => page.role('checkbox', `选择 ${name}`).click();
  const batch = page.role('group', '批量操作');
  await page.rows.are(3);
  await page.role('checkbox', '选择本页').click();
  await batch.click('批量修改');
  await page
    .dialog(/^批量修改/)
    .field('企业规模')
    .choose('大型');
  await page.click('保存');
  await page.rows.are(Array(3).fill('大型'));

  await tick('重复甲');
  await tick('重复乙');
  await batch.click('合并');
  await page.role('radio', '乙').click();
  await page.dialog(/^合并/).click('合并');
  await page.rows.are([/^重复丙/, /^重复甲.*乙/]);

  await tick('重复丙');
  await batch.click('删除');
  await page.dialog().click('删除');
  await page.rows.are(1);
  await page.click('回收站');
  await page.rows.are([/重复丙.*管理员/, '重复乙']);
  await page.click('恢复 重复丙');
  await page.rows.are(['重复乙']);
});

test('every list opens a detail with its related records, and a member gets dues there', async () => {
  const page = await server.visit('/evaluationAgency/list', 'clerk');
  const panel = page.role('tabpanel');
  for (const [list, name, tab, related] of [
    ['/evaluationAgency/list', '衡准示例评价中心', '评审员', 'SL-PS-1001'],
    ['/quality', '智能电表', '变更历史', '质量等级：'],
    ['/experts', '孙示辛', '基本信息', '示例理工大学'],
    ['/branch', '示例装备制造分会', '会员', 'SL-HY-1001'],
    ['/dues', /^20\d\d$/, '基本信息', '收款和减免'],
    ['/member', /^禾木示例检测/, '会费', '10,000.00'],
  ]) {
    page.go(list);
    await page.rows.button(name).at(0).click();
    await page.role('tab', tab).click();
    await panel.shows(related);
  }
  await page.click('新增会费');
  await page.dialog(/^新增会费/).fill({ 年度: '2020', 金额: '1,234.5' });
  await page.click('保存');
  await panel.shows('20201,234.50');
  await page.click('收款 2020');
  await page.dialog(/^收款/).click('收款');
  await panel.shows('20201,234.500.001,234.500.00');
});

test('a sensitive number is masked, revealed on request, and kept out of the address and of drafts', async () => {
  const page = await server.visit('/evaluator/list', 'clerk');
  await page.search('19900000200');
  await page.rows.are([/张示甲.*199\*{4}0200/]);
  expect(page.address).toBe('/evaluator/list');
  await page.click('显示张示甲的手机号');
  await page.rows.shows('19900000200');

  await page.click('编辑 张示甲');
  await page.dialog('编辑评审员').fill({ 手机号: '13800138000', 备注: '换了号码' });
  await page.hasStored('换了号码');
  expect(page.stored).not.toMatch(/13800138000|19900000200/);
  await page.click('保存');
  await page.dialog().isGone();
  await page.search('zsj');

  await page.click('更多操作 张示甲');
  await page.role('menuitem', '转所').click();
  await page.dialog(/转所/).field('转入机构').choose('信达示例评价中心', 'xinda');
  await page.click('保存');
  await page.dialog().isGone();
  await page.click('张示甲');
  await page.role('tab', '转所记录').click();
  await page.role('tabpanel').shows('衡准示例评价中心信达示例评价中心');
  await page.role('tab', '变更历史').click();
  await page.role('tabpanel').shows(/手机号：199\*{4}0200 → 138\*{4}8000/);
  const { documentNumber } = (await server.rows('evaluator')).find(({ name }) => name === '张示甲');
  expect(documentNumber).not.toContain('*');
});
