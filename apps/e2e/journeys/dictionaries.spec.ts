import { button, fill, rows, signIn } from '../support/actions';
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
  await save({ 字典名称: '会员等级', 字典编码: 'member_tier' });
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

test('an entry that records use is not deleted, and the message says how many do', async ({ page, qmc }) => {
  await signIn(page, qmc, '/dict?keyword=规模');
  await button(page, '删除 大型').click();
  await button(page.getByRole('dialog'), '删除').click();
  await expect(page.getByRole('alert')).toContainText('“大型”正被 14 条企业记录使用');
  await expect(rows(page)).toHaveCount(4);
});

test('an open form outlives the deletion of its dictionary, and offers to restore it', async ({
  page,
  qmc,
}) => {
  const { id } = await qmc.api('/api/systemManage/dictionary/add', { name: 'brief', label: '短命' });
  await signIn(page, qmc, '/dict');
  await button(page, '编辑字典').click();
  await fill(page.getByRole('dialog'), { 说明: '还想留着' });
  await qmc.api('/api/systemManage/dictionary/delete', { ids: [id] });
  await button(page, '保存').click();
  await expect(page.getByRole('heading', { name: '企业规模' })).toBeVisible();
  await button(page, '恢复该字典').click();
  await expect(page.getByRole('dialog')).toContainText('已恢复');
  await button(page, '保存').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('还想留着')).toBeVisible();
});
