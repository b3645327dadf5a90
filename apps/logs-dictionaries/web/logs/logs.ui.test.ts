import { expect, test } from '@jest/globals';
import { until, useConsole } from '@qmc/testing/console';

const server = useConsole();

test('the logs are filtered, read and exported, and their retention is changed', async () => {
  const page = await server.visit('/loginLog');
  const dialog = page.dialog();
  await page.field('按结果筛选').choose('失败');
  await page.rows.are(['验证码错误', '密码错误', 'example']);
  await page.reload();
  await page.click('导出');
  await dialog.role('radio', /CSV/).click();
  const { name, content } = await dialog.button('导出').download();
  expect([name.slice(11), String(content).match(/203\.0\.113\.7/g).length]).toEqual(['登录日志.csv', 3]);

  await page.click('修改期限');
  await dialog.fill({ 保留月数: '5' });
  await dialog.click('保存');
  await dialog.shows('应为 6 到 120 之间的整数');
  await dialog.fill({ 保留月数: '6' });
  await dialog.click('保存');
  await page.click('缩短');
  await page.shows('不能修改或删除，保留 6 个月');

  await page.sidebar.link('操作日志').click();
  await page.rows.at(1).shows('导出 3 条登录日志');
  await page.click(/^查看 将日志保留期限/);
  await dialog.role('row').at(-1).role('cell').are(['保留月数', /^12$/, /^6$/]);
  await dialog.click('只看此请求');
  await page.rows.are(1);
  await page.field('按请求编号筛选').is(({ value }) => expect(value).toMatch(/^[\da-f]{12}$/));

  await page.search('13800138000');
  await page.shows('没有符合条件的操作日志');
  expect(page.address).not.toContain('13800138000');
});

test('an export that is begun during a search learns how many entries it found', async () => {
  const page = await server.visit('/loginLog');
  const release = server.network.hold('/loginLog/selectList');
  await page.search('203.0.113.7');
  await until(() => expect(server.network.isWaitingFor('/loginLog/selectList')).toBe(true));
  await page.click('导出');
  await page.dialog().shows('导出筛选出的登录日志');
  release();
  await page.dialog().shows('导出筛选出的 3 条登录日志');
});
