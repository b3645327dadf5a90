import { execSync } from 'node:child_process';
import { button, download, openFromMenu, rows, signIn } from '../support/actions';
import { expect, test } from '../support/fixtures';
import { formOf } from '../support/upload-form';

const show = (page, view) => page.getByRole('main').getByText(view, { exact: true }).click();

test('operations see the process, the database and the caches, and clear a cache', async ({ page, qmc }) => {
  await qmc.api('/api/qualityManage/enterprise/add', { name: '缓存示例公司' });
  await signIn(page, qmc, undefined, 'ops');
  await openFromMenu(page, '系统管理', '系统监控', '系统运维');
  await expect(rows(page)).toHaveText([new RegExp(`:${qmc.port} 进程 ${qmc.server.child.pid} .*运行中`)]);
  await expect(page.getByRole('slider', { name: '内存' })).toHaveAttribute(
    'aria-valuetext',
    new RegExp(`:${qmc.port} [\\d.]+ MB`),
  );

  qmc.sql(
    "insert into slow_query values ('1', 'select <b>?</b>', 4, 1000, 1500, ?)",
    new Date().toISOString(),
  );
  await show(page, '数据库');
  await show(page, '7 天');
  await page.reload();
  await expect(page.getByText(/^SQLite 3\./)).toBeVisible();
  await expect(page.getByRole('slider', { name: '大小' })).toHaveAttribute(
    'aria-valuetext',
    /^\d\d-\d\d \d\d:00，数据库 /,
  );
  await expect(rows(page).filter({ hasText: 'select <b>?</b>' })).toContainText('4250 毫秒1.5 秒');

  await show(page, '缓存');
  const pinyin = rows(page).filter({ hasText: '汉字' });
  await expect(pinyin).toContainText(/\D[1-9][\d,]* \/ /, { timeout: 30_000 });
  await button(pinyin, /^清空/).click();
  await expect(pinyin).toContainText(/\D0 \/ /);
});

test("operations cancel a user's import, and retry it", async ({ page, qmc }) => {
  const names = Array.from({ length: 6000 }, (_, index) => `任务示例企业${index}`);
  const form = formOf('名单.csv', ['企业名称', ...names].join('\n'), { commit: true });
  const { id } = await qmc.api('/api/qualityManage/enterprise/import', form);
  // As if a command had begun it and been killed: no server takes that up, however slow the browser is.
  await qmc.stop();
  qmc.sql(
    "update job set by_command = 1, lease = null, lease_until = '2020-01-01T00:00:00.000Z' where id = ?",
    id,
  );
  await signIn(page, await qmc.start(['--demo']), '/monitor?view=jobs', 'ops');

  const job = rows(page).filter({ hasText: '（admin）' }).first();
  await button(job, /^取消/).click();
  await button(page.getByRole('dialog'), '取消任务').click();
  await expect(job).toContainText('任务已被 ops 取消');
  await show(page, '失败 0');
  await expect(page.getByText('没有失败的任务')).toBeVisible();
  await show(page, '全部');
  await button(job, /^重试/).click();
  await expect(job).toContainText('已完成', { timeout: 60_000 });
  expect(qmc.sql("select count(*) n from enterprise where name like '任务示例%'")).toEqual([{ n: 6000 }]);
});

test('the API reference finds a call, names its fields, and its example works', async ({ page, qmc }) => {
  await signIn(page, qmc, '/apiReference', 'ops');
  await page.getByRole('searchbox').fill('新增企业 ＥＮＴＥＲＰＲＩＳＥ/add');
  const detail = page.getByRole('region', { name: '接口说明' });
  await expect(detail.getByRole('heading', { level: 2 })).toHaveText(
    'POST /api/qualityManage/enterprise/add',
  );
  await expect(detail).toContainText('需要权限“新增企业”');
  await expect(
    detail.getByRole('region', { name: '请求' }).getByRole('row', { name: /^name / }),
  ).toContainText('是');

  const example = (await detail.locator('pre').innerText())
    .replace(qmc.url, qmc.loopback)
    .replace('…', '文档示例公司');
  const env = { PATH: process.env.PATH, QMC_TOKEN: await qmc.token() };
  const reply = JSON.parse(execSync(example, { env, stdio: 'pipe' }).toString());
  expect(reply).toMatchObject({ code: 0, data: { name: '文档示例公司' } });

  const file = await download(page, page.getByRole('link', { name: '下载 OpenAPI 文件' }));
  expect(JSON.parse(String(file.content)).paths).toHaveProperty(['/metrics']);
  await page.getByRole('searchbox').fill('没有这个');
  await expect(detail).toContainText('没有这样的接口');
});
