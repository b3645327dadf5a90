import { expect, test } from '@jest/globals';
import { useConsole } from '@qmc/testing/console';

const server = useConsole({ isEmpty: true });

async function resume(page, kept) {
  await page.hasStored(kept);
  await page.reload();
  await page.click('继续填写');
  await page.button('继续填写').isGone();
}

test('a role’s ticks outlive a reload, and the screen says what its scope does not limit', async () => {
  await server.addRole('local', { scope: 'unit-and-below', permissions: ['enterprise:view', 'member:view'] });
  const page = await server.visit('/platform/role?open=local');
  await page.role('alert').shows(/不限制查看和导出：企业$/);
  await page.role('group', '认证企业管理').field('导出').click();
  await resume(page, 'enterprise:export');
  await page.click('保存权限');
  await page.shows('已保存“local”的权限');
  expect(await server.rows('rolePermission')).toContainEqual({
    roleId: 'local',
    permission: 'enterprise:export',
  });
});

test('settings and a menu form outlive a reload', async () => {
  const page = await server.visit('/setting');
  await page.fill({ 系统名称: '没保存的名称' });
  await resume(page, '没保存的名称');
  await page.field('系统名称').hasValue('没保存的名称');

  page.go('/menu');
  await page.click('新增顶部菜单');
  await page.dialog().fill({ 名称: '没保存的菜单' });
  await resume(page, '没保存的菜单');
  await page.dialog().click('保存');
  await page.shows('已保存“没保存的菜单”');
  expect(page.stored).not.toContain('没保存的菜单');
});
