import {
  button,
  choose,
  expect,
  fill,
  openFromMenu,
  rows,
  sidebar,
  signIn,
  submitLogin,
  tab,
  test,
} from '@qmc/e2e';

test('an administrator sets up a unit, a role and a user, whose open console follows each change', async ({
  page,
  colleague,
  qmc,
}) => {
  await signIn(page, qmc, '/platform/unit');
  await button(page, '新增下级 认证部').click();
  await fill(page.getByRole('dialog'), { 单位名称: '西北办事处' });
  await button(page, '保存').click();
  await expect(rows(page).filter({ hasText: '西北办事处' })).toBeVisible();

  await openFromMenu(page, '系统管理', '角色管理');
  await button(page, '新增角色').click();
  await fill(page.getByRole('dialog'), { 角色名称: '会员干事' });
  await button(page, '保存').click();
  await expect(page.getByRole('heading', { name: '会员干事' })).toBeVisible();
  const members = page.getByRole('group', { name: '会员管理' });
  await members.getByLabel('新增').check();
  await expect(members.getByLabel('查看', { exact: true })).toBeChecked();
  await button(page, '保存权限').click();
  await expect(button(page, /^会员干事 2 项$/)).toBeVisible();

  await sidebar(page).getByRole('link', { name: '用户管理' }).click();
  await button(page, '新增用户').click();
  const form = page.getByRole('dialog', { name: '新增用户' });
  await fill(form, { 用户名: 'Zhao', 姓名: '赵示例' });
  await form.getByLabel('单位').fill('xbbsc');
  await page.getByTitle('西北办事处').click();
  await form.getByLabel('角色').fill('会员干事');
  await page.getByTitle('会员干事', { exact: true }).click();
  await expect(page.getByRole('option', { name: '内容编辑' })).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(form.getByRole('combobox', { name: '角色' })).not.toBeFocused();
  await expect(form.locator('.ant-select-selection-item')).toHaveText(['会员干事']);
  await button(form, '保存').click();
  await button(page, '生成').click();
  const password = (
    await page.getByRole('dialog', { name: '初始密码' }).getByRole('cell').last().innerText()
  ).trim();
  await button(page, '我已记下').click();

  await colleague.goto(`${qmc.url}/member`);
  await submitLogin(colleague, qmc, 'zhao', password);
  for (const label of ['新密码', '再输入一次'])
    await colleague.getByLabel(label, { exact: true }).fill('river stone 41');
  await button(colleague, '保存并进入').click();
  // The demo's members belong to another unit.
  await expect(colleague.getByText(/^还没有会员/)).toBeVisible();

  await button(page, '更多操作 zhao').click();
  await page.getByRole('menuitem', { name: '查看权限' }).click();
  await expect(rows(page).filter({ hasText: '新增会员' })).toContainText(
    '来自会员干事（本单位及下级：西北办事处）',
  );

  await tab(page, '角色管理').click();
  await members.getByLabel('新增').uncheck();
  await page.getByRole('group', { name: '专家信息' }).getByLabel('查看', { exact: true }).check();
  await button(page, '保存权限').click();
  await expect(sidebar(colleague).getByRole('link', { name: '专家信息' })).toBeVisible();
  await expect(button(colleague, '新增会员')).toBeHidden();

  await sidebar(page).getByRole('link', { name: '在线用户' }).click();
  await button(page, '强制下线 zhao').click();
  await button(page.getByRole('dialog'), '强制下线').click();
  await expect(colleague.getByRole('dialog', { name: '确定登出' })).toBeVisible();
});

test('a page is added to the menu from a live remote, then dragged, and moved from the keyboard', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/menu/list');
  const links = sidebar(page).getByRole('link');
  const node = (name) => page.getByRole('treeitem').filter({ hasText: name }).first();
  await button(page, '新增下级 用户与权限').click();
  const form = page.getByRole('dialog', { name: '新增页面' });
  await choose(page, form.getByLabel('界面'), '评审员管理');
  await expect(form.getByText('查看评审员')).toBeVisible();
  await fill(form, { 名称: '评审名册', 地址: '/member' });
  await button(form, '星').click();
  await button(form, '保存').click();
  await expect(form.getByText('地址 /member 已被另一个页面使用')).toBeVisible();
  await fill(form, { 地址: '/roster' });
  await button(form, '保存').click();
  await expect(links.last()).toHaveText('评审名册');

  await node('单位管理').scrollIntoViewIfNeeded();
  await node('用户管理').dragTo(node('单位管理'), {
    sourcePosition: { x: 150, y: 14 },
    targetPosition: { x: 150, y: 24 },
    steps: 5,
  });
  await expect(links.filter({ hasText: /^(用户|单位)管理$/ })).toHaveText(['单位管理', '用户管理']);
  await button(page, '更多操作 用户管理').press('Enter');
  await page.getByRole('menuitem', { name: '上移' }).press('Enter');
  await expect(links.filter({ hasText: /^(用户|单位)管理$/ })).toHaveText(['用户管理', '单位管理']);

  await expect(button(page, '更多操作 用户管理')).toBeFocused();

  await links.filter({ hasText: '评审名册' }).click();
  await expect(button(page, '新增评审员')).toBeVisible();
  await expect(page).toHaveURL(/\/roster$/);
});
