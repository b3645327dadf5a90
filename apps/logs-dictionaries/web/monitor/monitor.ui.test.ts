import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { timestamp } from '@qmc/server-kit';
import { csv, Records } from '@qmc/testing';
import { useConsole } from '@qmc/testing/console';

const server = useConsole();
const enterprises = new Records('enterprise', () => server.admin);

const show = (page, view) => page.role('main').withText(view).click();
test('operations see the process, the database and the caches, and clear a cache', async () => {
  const { port } = new URL(server.url);
  await enterprises.add('缓存示例公司');
  await server.app.monitor.sample();
  const page = await server.visit('/monitor', 'ops');
  await page.rows.are([new RegExp(`:${port} 进程 ${process.pid} .*运行中`)]);
  await page.role('group', '内存').shows(new RegExp(`:${port} [\\d.]+ [MG]B`));

  await server.insert('slowQuery', {
    id: '1',
    statement: 'select <b>?</b>',
    runs: 4,
    totalMs: 1000,
    maxMs: 1500,
    lastAt: timestamp(),
  });
  await show(page, '数据库');
  await show(page, '7 天');
  await page.reload();
  await page.shows('SQLite 3.');
  await page.role('group', '大小').shows(/^数据库 .*\d\d-\d\d \d\d:00/);
  await page.rows.having('select <b>?</b>').shows('4250 毫秒1.5 秒');

  await show(page, '缓存');
  const pinyin = page.rows.having('汉字');
  await pinyin.shows(/\D[1-9][\d,]* \/ /);
  await pinyin.click(/^清空/);
  await pinyin.shows(/\D0 \/ /);
});

test("operations cancel a user's import, and retry it", async () => {
  await server.stopWork();
  await enterprises.upload('import', '名单.csv', csv('企业名称', '任务示例甲', '任务示例乙'), {
    commit: 'true',
  });
  // As if a command had begun it and been killed: no server takes that up.
  await server.setAll('job', { byCommand: 1, leaseUntil: '2020-01-01T00:00:00.000Z' });
  server.startWork();
  const page = await server.visit('/monitor?view=jobs', 'ops');

  const job = page.rows.having('（admin）').at(0);
  await job.click(/^取消/);
  await page.dialog().click('取消任务');
  await job.shows('任务已被 ops 取消');
  await show(page, '失败 0');
  await page.shows('没有失败的任务');
  await show(page, '全部');
  await job.click(/^重试/);
  await job.shows('已完成');
  expect(await enterprises.names({ keyword: '任务示例' })).toHaveLength(2);
});

test('the API reference finds a call, names its fields, and its example works', async () => {
  const page = await server.visit('/apiReference', 'ops');
  await page.search('新增企业 ＥＮＴＥＲＰＲＩＳＥ/add');
  const detail = page.role('region', '接口说明');
  await detail.role('heading', 'POST /api/qualityManage/enterprise/add').is();
  await detail.shows('需要权限“新增企业”');
  await detail
    .role('group', '请求')
    .role('row', /^name /)
    .shows('是');

  const example = detail.css('pre').text.replace('…', '文档示例公司');
  const env = { PATH: process.env.PATH, QMC_TOKEN: server.admin.token };
  const { stdout } = await promisify(exec)(example, { env });
  expect(JSON.parse(stdout)).toMatchObject({ code: 0, data: { name: '文档示例公司' } });

  const address = page.link('下载 OpenAPI 文件').now.getAttribute('href');
  expect((await server.admin.get(address)).json.paths).toHaveProperty(['/metrics']);
  await page.search('没有这个');
  await detail.shows('没有这样的接口');
});
