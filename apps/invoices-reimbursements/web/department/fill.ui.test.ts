import { expect, test } from '@jest/globals';
import { Records } from '@qmc/testing';
import { useConsole } from '@qmc/testing/console';

const server = useConsole();
const departments = new Records('department', () => server.admin, 'finance');
const units = new Records('unit', () => server.admin, 'system');

async function parentsOf(records) {
  return Object.fromEntries(
    (await records.list()).map(({ name, labels }) => [name, labels.parentId ?? null]),
  );
}

test('departments are filled from the units, under their parents, and none twice', async () => {
  const page = await server.visit('/department');
  await page.role('main').shows('部门决定开支记在哪里');
  await page.click('从其他名单填入');
  const dialog = page.dialog('从其他名单填入部门');
  await dialog.role('checkbox', '认证部（已有）').isDisabled();
  for (const name of ['华南办事处', '宣传部']) await dialog.role('checkbox', name).click();
  await dialog.click('添加 2 个');
  await page.rows.having('华南办事处').is();
  expect(await parentsOf(departments)).toMatchObject({ 华南办事处: '认证部', 宣传部: null });

  await page.click('从其他名单填入');
  await dialog.role('checkbox', '华南办事处（已有）').isDisabled();
});

test('a new parent takes its children, and a refusal names its row and keeps the others', async () => {
  const { companyId } = (await departments.list())[0];
  const { id: parentId } = await departments.add({ name: '会员部', companyId });
  await departments.add({ name: '会籍组', companyId, parentId });
  await departments.add({ name: '外联部', companyId });
  await units.data('delete', { ids: [(await units.add({ name: '外联部', parentId: 'root' })).id] });
  const page = await server.visit('/platform/unit');
  await page.click('从其他名单填入');
  const dialog = page.dialog('从其他名单填入单位');
  await dialog.withText('部门').click();
  await dialog.role('checkbox', '全选').click();
  await dialog.click('添加 4 个');
  await dialog.role('alert').shows('“外联部”没有添加');
  await dialog.button('添加 1 个').is();
  expect(await parentsOf(units)).toMatchObject({ 培训部: '协会本部', 会员部: '协会本部', 会籍组: '会员部' });
});

test('only the lists that the caller may view are offered', async () => {
  await server.addRole('filler', { permissions: ['department:view', 'department:add', 'branch:view'] });
  const filler = departments.as(await server.addAccount('filler', { roles: ['filler'] }));
  expect((await filler.data('selectOtherLists', {})).map(({ resource }) => resource)).toEqual(['branch']);
});

test('a unit of the same name elsewhere is another unit, and a row whose parent is left out goes under the nearest', async () => {
  const { companyId, id: certification } = (await departments.list()).find(({ name }) => name === '认证部');
  const add = async (name, parentId) => (await departments.add({ name, companyId, parentId })).id;
  await add('档案组', await add('宣传部', await add('会员部', certification)));
  const page = await server.visit('/platform/unit');
  await page.click('从其他名单填入');
  const dialog = page.dialog('从其他名单填入单位');
  await dialog.withText('部门').click();
  for (const name of ['宣传部', '档案组']) await dialog.role('checkbox', name).click();
  await dialog.click('添加 2 个');
  await dialog.isGone();
  const [second, last] = (await units.list({ sort: [{ field: 'createdAt', order: 'desc' }] })).slice(-2);
  expect([second, last]).toMatchObject([
    { name: '宣传部', labels: { parentId: '认证部' } },
    { parentId: second.id },
  ]);
});
