import { sheetRows } from '@qmc/spreadsheet/testing';
import { button, choose, dialogNamed, download, fill, rows, sidebar, signIn } from '../support/actions';
import { expect, test } from '../support/fixtures';

const tick = (page, name) => page.getByRole('checkbox', { name: `选择 ${name}`, exact: true }).check();
const batch = (page, name) => button(page.getByRole('group', { name: '批量操作' }), name).click();

async function pick(page, select, typed, option) {
  await select.fill(typed);
  await page.locator('.ant-select-dropdown:visible').getByTitle(option, { exact: true }).click();
}

test('every list opens a detail with its related records, and a member gets dues there', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/evaluationAgency/list', 'clerk');
  for (const [list, name, tab, related] of [
    ['评价机构管理', '衡准示例评价中心', '评审员', 'SL-PS-1001'],
    ['质量分级管理', '智能电表', '变更历史', '质量等级：'],
    ['协会事务'],
    ['专家信息', '孙示辛', '基本信息', '示例理工大学'],
    ['分支机构管理', '示例装备制造分会', '会员', 'SL-HY-1001'],
    ['会费管理', /^20\d\d$/, '基本信息', '0,000.00'],
    ['会员管理', /^禾木示例检测/, '会费', '10,000.00'],
  ]) {
    await sidebar(page).getByText(list, { exact: true }).click();
    if (!name) continue;
    await button(page, name).first().click();
    await page.getByRole('tab', { name: tab, exact: true }).click();
    await expect(page.getByRole('tabpanel')).toContainText(related);
  }
  await button(page, '新增会费').click();
  await fill(dialogNamed(page, /^新增会费/), { 年度: '2020', 金额: '1,234.5' });
  await button(page, '保存').click();
  await expect(page.getByRole('tabpanel')).toContainText(/20201,234.50/);
  await button(page, '结清欠费').click();
  await button(dialogNamed(page, '结清欠费'), '结清欠费').click();
  await expect(dialogNamed(page, /^禾木/)).toHaveAccessibleName(/正常$/);
});

test('a sensitive number is masked, revealed on request, and kept out of the address and of drafts', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/evaluator/list', 'clerk');
  await page.getByRole('searchbox').fill('19900000200');
  await expect(rows(page)).toHaveText([/张示甲.*199\*{4}0200/]);
  expect(new URL(page.url()).search).toBe('');
  await button(page, '显示张示甲的手机号').click();
  await expect(rows(page)).toContainText('19900000200');

  await button(page, '编辑 张示甲').click();
  await fill(dialogNamed(page, '编辑评审员'), { 手机号: '13800138000', 备注: '换了号码' });
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  await expect.poll(stored).toContain('换了号码');
  expect(await stored()).not.toMatch(/13800138000|19900000200/);
  await button(page, '保存').click();
  await page.getByRole('searchbox').fill('zsj');

  await button(page, '更多操作 张示甲').click();
  await page.getByRole('menuitem', { name: '转所' }).click();
  await pick(page, dialogNamed(page, /转所/).getByLabel('转入机构'), 'xinda', '信达示例评价中心');
  await button(page, '保存').click();
  await button(page, '张示甲').click();
  await page.getByRole('tab', { name: '转所记录' }).click();
  await expect(page.getByRole('tabpanel')).toContainText(/衡准示例评价中心信达示例评价中心/);
  await page.getByRole('tab', { name: '变更历史' }).click();
  await expect(page.getByRole('tabpanel')).toContainText(/手机号：199\*{4}0200 → 138\*{4}8000/);
  expect(
    qmc.sql("select document_number from evaluator where name = '张示甲'")[0].document_number,
  ).not.toContain('*');
});

test('filters and columns make a view that is saved, and exported as it is', async ({ page, qmc }) => {
  await signIn(page, qmc, '/enterprise/list');
  await button(page, '更多筛选').click();
  const filters = dialogNamed(page, '更多筛选');
  await pick(page, filters.getByLabel('所在地区'), 'jiangsu', '江苏省');
  await filters.getByLabel('成立日期从').fill('2010.1.1');
  await button(filters, '筛选').click();
  await button(page, '列设置').click();
  await page.getByRole('checkbox', { name: '电子邮箱' }).check();
  await button(page, '确定').click();
  await button(page, '保存视图').click();
  await page.getByLabel('视图名称').fill('江苏的新企业');
  await page.keyboard.press('Enter');
  await expect(button(page, '江苏的新企业')).toHaveAttribute('aria-pressed', 'true');

  await button(page, '全部').click();
  await expect(page.getByText('共 64 条')).toBeVisible();
  await page.reload();
  await button(page, '江苏的新企业').click();
  const [{ n }] = qmc.sql(
    "select count(*) as n from enterprise where region like '32%' and founded_on >= '2010'",
  );
  await expect(rows(page)).toHaveText(Array(n).fill(/江苏省.*@example.com/));
  await button(page, '导出').click();
  const { name, content } = await download(page, button(dialogNamed(page, /^导出筛选出的/), '导出'));
  expect([name, sheetRows(content).length]).toEqual([
    expect.stringMatching(/^\d{4}-\d\d-\d\d-企业\.xlsx$/),
    n + 1,
  ]);
});

test('ticked rows are edited together, merged, and restored from the recycle bin', async ({ page, qmc }) => {
  for (const name of ['重复甲', '重复乙', '重复丙'])
    await qmc.api('/api/qualityManage/enterprise/add', { name, contact: name.at(-1) });
  await signIn(page, qmc, '/enterprise/list?keyword=重复');
  await page.getByRole('checkbox', { name: '选择本页' }).check();
  await batch(page, '批量修改');
  await choose(page, dialogNamed(page, /^批量修改/).getByLabel('企业规模'), '大型');
  await button(page, '保存').click();
  await expect(rows(page)).toHaveText(Array(3).fill(/大型/));

  await tick(page, '重复甲');
  await tick(page, '重复乙');
  await batch(page, '合并');
  await page.getByRole('radio', { name: '乙', exact: true }).check();
  await button(dialogNamed(page, /^合并/), '合并').click();
  await expect(rows(page)).toHaveText([/^重复丙/, /^重复甲.*乙/]);

  await tick(page, '重复丙');
  await batch(page, '删除');
  await button(page.getByRole('dialog'), '删除').click();
  await button(page, '回收站').click();
  await expect(rows(page)).toHaveText([/重复丙.*管理员/, /重复乙/]);
  await button(page, '恢复 重复丙').click();
  await expect(rows(page)).toHaveCount(1);
});

test('an attachment keeps its name, a photo shows, and a page posing as one is refused', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/experts');
  await button(page, '孙示辛').click();
  const send = (name, buffer) =>
    page
      .getByRole('tabpanel')
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'image/png', buffer });
  await send('照片.png', Buffer.from('<html><script>alert(1)</script>'));
  await expect(page.getByText('这个文件不是 PNG')).toBeVisible();
  await send('照片.png', await page.screenshot({ clip: { x: 0, y: 0, width: 30, height: 40 } }));
  await expect(page.getByRole('img', { name: '照片' })).toHaveJSProperty('naturalWidth', 30);

  await page.getByRole('tab', { name: '附件' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('还没有附件');
  await send('聘书（终稿）.pdf', Buffer.from('%PDF-1.7'));
  const { name, content } = await download(page, page.getByRole('link', { name: '聘书（终稿）.pdf' }));
  expect([name, String(content)]).toEqual(['聘书（终稿）.pdf', '%PDF-1.7']);
});
