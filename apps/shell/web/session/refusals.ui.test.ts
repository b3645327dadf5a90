import { expect, test } from '@jest/globals';
import { until, useConsole } from '@qmc/testing/console';

const server = useConsole();
const LIST = '/enterprise/list';

async function beginEnterprise(page, name) {
  await page.click('新增企业');
  await page.dialog('新增企业').fill({ 企业名称: name });
  await page.hasStored(name);
  return page.dialog('新增企业');
}

test('a refused action shows the alert, keeps the form and reloads the permissions', async () => {
  const page = await server.visit(LIST, 'clerk');
  const form = await beginEnterprise(page, '没有权限了');
  await server.deleteAll('rolePermission');
  await form.click('保存');
  await page.dialog('页面权限').shows('访问未授权');
  await page.click('我知道了');
  await page.sidebar.link().are(['首页', '待办']);
  await form.field('企业名称').hasValue('没有权限了');
});

test('a page whose data is refused goes to /401', async () => {
  const page = await server.visit(LIST, 'clerk');
  await page.rows.are(20);
  await server.deleteAll('rolePermission');
  await page.search('x');
  await page.isAt('/401');
});

test("a refusal that arrives late does not send the user's next page to /401", async () => {
  const release = server.network.hold('/selectList');
  const page = await server.visit(LIST, 'clerk');
  await until(() => expect(server.network.isWaitingFor('/selectList')).toBe(true));
  await page.tab('首页').click();
  await server.deleteAll('rolePermission');
  release();
  await page.sidebar.link().are(['首页', '待办']);
  expect([server.network.statusesOf('/enterprise/selectList'), page.address]).toEqual([
    [403],
    '/audit/dashboard',
  ]);
});

test('a draft outlives its window, is not overwritten by the next form, and goes only when discarded', async () => {
  const page = await server.visit(LIST);
  await beginEnterprise(page, '第一份');
  // A new window shares only the local storage.
  page.window.sessionStorage.clear();
  await page.reload();
  await beginEnterprise(page, '第二份');
  await page.reload();
  const offers = page.role('alert');
  await offers.are(['新增企业 第二份', '新增企业 第一份']);
  await offers.at(0).click('丢弃');
  await page.dialog().click('丢弃');
  await offers.are(['第一份']);

  await beginEnterprise(page, '第三份');
  await page.fromTabMenu('认证企业管理', '刷新');
  await page.click('放弃并刷新');
  await page.dialog().isGone();
  await offers.are(['第一份']);
});

test('a user whose account is disabled is told so', async () => {
  const page = await server.visit(LIST, 'clerk');
  await page.rows.are(20);
  const { id } = (await server.rows('account')).find(({ login }) => login === 'clerk');
  await server.admin.data('/api/systemManage/account/disable', { ids: [id] });
  await page.search('x');
  await page.dialog('确定登出').shows('您的账号已被停用');
});
