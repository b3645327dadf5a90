import { button, choose, fill, holdCalls, rows, signIn } from '../support/actions';
import { expect, test } from '../support/fixtures';

test('a dictionary is made, filled, edited and deleted', async ({ page, qmc }) => {
  const dialog = page.getByRole('dialog');
  const save = async (values) => {
    await fill(dialog, values);
    await button(dialog, '保存').click();
    await expect(dialog).toBeHidden();
  };
  await signIn(page, qmc, '/dict?keyword=规模', 'ops');
  await button(page, '新增字典').click();
  await save({ 字典名称: '会员等级', 字典编码: 'trial_tier' });
  await expect(page.getByText('这个字典还没有字典项')).toBeVisible();
  for (const entry of [
    { 显示名称: '理事', 字典值: '1' },
    { 显示名称: '会员', 字典值: '2' },
  ]) {
    await button(page, '新增字典项').click();
    await save(entry);
  }
  await button(page, '编辑 会员').click();
  await save({ 显示名称: '普通会员', 排序: '1' });
  await page.reload();
  await expect(rows(page)).toHaveText([/普通会员/, /理事/]);

  for (const name of ['删除 理事', '删除 普通会员', '删除字典']) {
    await button(page, name).click();
    await button(dialog, '删除').click();
    await expect(dialog).toBeHidden();
  }
  await expect(button(page, /^会员等级/)).toBeHidden();
});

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
  await button(page, '调整顺序 微型').dragTo(rows(page).first());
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

test('a moved row stays where it was put while a slow call keeps its list from being read again', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/dict?keyword=规模', 'ops');
  await expect(rows(page)).toHaveText([/大型/, /中型/, /小型/, /微型/]);
  const release = await holdCalls(page, '**/dictionary/selectList');
  const asked = page.waitForRequest('**/dictionary/selectList');
  await page.getByRole('searchbox').fill('企业规模');
  await page.keyboard.press('Enter');
  await asked;

  for (const place of [2, 3]) {
    const saved = page.waitForResponse('**/api/dictDetail/move');
    await button(page, '调整顺序 大型').press('ArrowDown');
    await (await saved).finished();
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    await expect(rows(page).nth(place - 1)).toContainText('大型');
  }
  release();
  await page.reload();
  await expect(rows(page)).toHaveText([/中型/, /小型/, /大型/, /微型/]);
});

test('an open form outlives the deletion of its dictionary, and offers to restore it', async ({
  page,
  qmc,
}) => {
  const { id } = await qmc.api('/api/systemManage/dictionary/add', { name: 'brief', label: '短命' });
  await signIn(page, qmc, '/dict');
  await expect(page.getByRole('heading', { name: '短命', exact: true })).toBeVisible();
  await button(page, '编辑字典').click();
  await fill(page.getByRole('dialog'), { 说明: '还想留着' });
  await qmc.api('/api/systemManage/dictionary/delete', { ids: [id] });
  await button(page, '保存').click();
  await expect(page.getByRole('heading', { name: '短命', exact: true })).toBeHidden();
  await button(page, '恢复该字典').click();
  await expect(page.getByRole('dialog')).toContainText('已恢复');
  await button(page, '保存').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('还想留着')).toBeVisible();
});
