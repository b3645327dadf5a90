import { button, choose, dragRow, expect, fill, rows, signIn, test } from '@qmc/e2e';

test("order, colour and disabling reach a colleague's open list and form, and nothing typed is lost", async ({
  page,
  colleague,
  qmc,
}) => {
  await qmc.api('/api/qualityManage/enterprise/add', { name: '跟随字典', size: 'large' });
  await signIn(colleague, qmc, '/enterprise/list?keyword=跟随字典&columns=name.size', 'clerk');
  await button(colleague, '编辑 跟随字典').click();
  const form = colleague.getByRole('dialog');
  await fill(form, { 地址: '写到一半' });

  await signIn(page, qmc, '/dict?keyword=规模', 'ops');
  await dragRow(page, '微型', rows(page).first());
  await expect(rows(page)).toHaveText([/微型/, /大型/, /中型/, /小型/]);
  await button(page, '调整顺序 大型').press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await button(page, '调整顺序 小型').press('Home');
  await expect(rows(page)).toHaveText([/小型/, /微型/, /中型/, /大型/]);
  await choose(page, page.getByRole('combobox', { name: '大型的颜色' }), '红色');
  await button(page, '删除 大型').click();
  await button(page.getByRole('dialog'), '删除').click();
  const offer = page.getByRole('dialog').filter({ hasText: '“大型”正被 15 条企业记录使用' });
  await button(offer, '停用').click();
  await expect(button(page, '启用 大型')).toBeVisible();

  await expect(rows(colleague).locator('[data-colour=red]')).toHaveText('大型');
  await expect(form.getByText('已停用')).toBeVisible();
  await form.getByLabel('企业规模').click();
  await expect(colleague.locator('.ant-select-item-option:visible')).toHaveText(['小型', '微型', '中型']);
  await form.getByLabel('企业规模').blur();
  await button(form, '保存').click();
  await expect(form).toBeHidden();
  expect(qmc.sql(`select size, address from enterprise where name = '跟随字典'`)).toEqual([
    { size: 'large', address: '写到一半' },
  ]);
});
