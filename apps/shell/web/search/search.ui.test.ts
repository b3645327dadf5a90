import { expect, test } from '@jest/globals';
import { useConsole } from '@qmc/testing/console';

const server = useConsole();

async function search(page, keyword) {
  await page.type('{Control>}k{/Control}');
  await page.dialog('搜索').role('combobox').hasFocus();
  await page.user.paste(keyword);
}

async function beginEnterprise(page, name) {
  await page.click('新增企业');
  await page.dialog('新增企业').fill({ 企业名称: name });
  await page.hasStored(name);
}

test('Ctrl+K finds a screen by Chinese, pinyin or initials, even if Enter comes before the answer', async () => {
  const page = await server.visit('/404');
  for (const [keyword, title] of [
    ['字典', '字典管理'],
    ['renzheng', '认证企业管理'],
    ['grzx', '个人中心'],
    ['shouye', '首页'],
    ['mima', '个人中心'],
  ]) {
    await search(page, keyword);
    await page.type('{Enter}');
    await page.hasTitle(new RegExp(`^${title}`));
    await page.role('main').hasFocus();
  }
});

test('it finds the records of every domain, and opens the one chosen', async () => {
  const page = await server.visit('/404');
  await search(page, 'qinglan');
  await page
    .role('group', '企业')
    .role('option')
    .are([...Array(5).fill('青岚'), '查看全部 6 条企业']);
  await page.type('{ArrowDown}');
  const name = page.role('option', undefined, { selected: true }).css('span').text;
  await page.type('{Enter}');
  await page.dialog(new RegExp(`^${name}`)).click('关闭');
  await page.isAt('/enterprise/list?keyword=qinglan');

  await page.click(/^搜索/);
  await page.dialog('搜索').role('combobox').fill('qyxz');
  await page
    .role('group', '字典')
    .role('option', /企业性质/)
    .click();
  await page.rows.at(0).shows('国有企业');
});

test('it offers nothing that the user may not see, and leaves an open form alone', async () => {
  const page = await server.visit('/enterprise/list', 'clerk');
  await beginEnterprise(page, '写到一半');
  await search(page, 'zidian');
  await page.dialog('搜索').shows('没有找到与“zidian”有关');
  await page.type('{Escape}');
  await page.dialog().are(['新增企业']);
  await page.dialog().field('企业名称').hasFocus();
  await page.dialog().field('企业名称').hasValue('写到一半');
});

test('a second record takes the place of the first, whose edits are offered back', async () => {
  const page = await server.visit('/enterprise/list');
  await beginEnterprise(page, '先写的');
  await search(page, 'beichen');
  await page.type('{Enter}');
  await page.dialog(/^北辰/).click('编辑');
  await page
    .dialog('编辑企业')
    .field('企业名称')
    .is(({ value }) => expect(value).toMatch(/^北辰/));
  await page.click('取消');
  await page.dialog(/^北辰/).click('关闭');
  await page.click('继续填写');
  await page.dialog().field('企业名称').hasValue('先写的');
});

test('when a domain fails, the home page and the search show the rest, and say so', async () => {
  await server.write(({ db }) => db.schema.alterTable('enterprise').renameTo('broken').execute());
  const page = await server.visit('/');
  await page.role('alert').shows('待办和统计可能不全');
  await page.link(/待审核的通知/).is();
  await search(page, 'guimo');
  await page.dialog().shows(/企业规模.*结果可能不全/);
});
