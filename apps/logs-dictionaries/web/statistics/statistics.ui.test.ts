import { expect, test } from '@jest/globals';
import { useConsole } from '@qmc/testing/console';

const server = useConsole();

const chart = (page, name) => page.role('group', name);
const figure = (page, label) => page.button(new RegExp(`^${label} \\d`));

test('a bar opens the rows that it counts, and the choice survives in the address', async () => {
  const page = await server.visit('/statistics', 'clerk');
  await page.role('group', '会员').shows(/续会率/);
  await page.click('图表分析');
  await figure(page, '入会').click();
  await chart(page, '入会（按月）').link().are(12);
  expect(figure(page, '发票').all).toEqual([]);

  await figure(page, '发出的证书').press('{Enter}');
  await page.withText('全部').click();
  await page.isAt('/statistics?figure=certificates&period=all');
  await page.reload();
  await chart(page, '发出的证书（按状态）').link('过期：2 张').click();
  await page.isAt('/certificate?f.status=expired');
  await page.shows('共 2 条');

  // The list's tab is open with that filter, which the total must not return to.
  await page.tab('统计分析').click();
  const { length } = await server.rows('certificate');
  await page.click(`共 ${length} 张`);
  await page.hasTitle(/^证书查询/);
  await page.shows(`共 ${length} 条`);
});

test('a typed period is kept; an empty, a slow and a failed answer each say so', async () => {
  const page = await server.visit('/statistics?figure=agencies&from=2001-01-01&to=2001-12-31');
  await page.shows('这段时间没有记录');
  await page.css('[placeholder=结束日期]').fill('2002-06-30');
  await page.type('{Enter}');
  await page.withText('统计期间').click();
  await page.isAt('/statistics?figure=agencies&from=2001-01-01&to=2002-06-30');
  await page.shows('生效日期 2001-01-01 至 2002-06-30');

  const release = server.network.hold('/selectReport');
  await page.click('查看全部时间');
  await page.role('status', '正在统计').is();
  release();
  await chart(page, '批准的评价机构（按所在地区）').is();

  const repair = server.network.drop('/selectReport');
  await figure(page, '会员').click();
  await page.role('alert').shows('图表加载失败');
  repair();
  await page.click('重试');
  await chart(page, '会员（按会员级别）').is();
});
