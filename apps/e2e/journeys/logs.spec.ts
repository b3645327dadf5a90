import { button, choose, download, rows, sidebar, signIn } from '../support/actions';
import { expect, test } from '../support/fixtures';
import { ENTERPRISES } from '../support/qmc';

test('the logs are filtered, read and exported, and their retention is changed', async ({ page, qmc }) => {
  const dialog = page.getByRole('dialog');
  await signIn(page, qmc, '/loginLog');
  await choose(page, page.getByRole('combobox', { name: '按结果筛选' }), '失败');
  await expect(rows(page)).toHaveText([/验证码错误/, /密码错误/, /example/]);
  await page.reload();
  await button(page, '导出').click();
  await dialog.getByLabel('CSV').check();
  const { name, content } = await download(page, button(dialog, '导出'));
  expect([name.slice(11), String(content).match(/203\.0\.113\.7/g).length]).toEqual(['登录日志.csv', 3]);

  await button(page, '修改期限').click();
  await dialog.getByLabel('保留月数').fill('5');
  await button(dialog, '保存').click();
  await expect(dialog).toContainText('应为 6 到 120 之间的整数');
  await dialog.getByLabel('保留月数').fill('6');
  await button(dialog, '保存').click();
  await button(page, '缩短').click();
  await expect(page.getByText('不能修改或删除，保留 6 个月')).toBeVisible();

  await sidebar(page).getByRole('link', { name: '操作日志' }).click();
  await expect(rows(page).nth(1)).toContainText('导出 3 条登录日志');
  await button(page, /^查看 将日志保留期限/).click();
  await expect(dialog.getByRole('row').last().getByRole('cell')).toHaveText(['保留月数', '12', '6']);
  await button(dialog, '只看此请求').click();
  await expect(rows(page)).toHaveCount(1);
  await expect(page.getByLabel('按请求编号筛选')).toHaveValue(/^[\da-f]{12}$/);

  await page.getByRole('searchbox').fill('13800138000');
  await expect(page.getByText('没有符合条件的操作日志')).toBeVisible();
  expect(page.url()).not.toContain('13800138000');
});

test("a page's errors are logged once each, and a crash is found by the id that it shows", async ({
  page,
  qmc,
  offences,
}) => {
  // No screen can show a list whose rows are null.
  await page.route('**/enterprise/selectList', (route) =>
    route.fulfill({ json: { code: 0, data: { content: [null], totalElements: 1 } } }),
  );
  await signIn(page, qmc, '/enterprise/list?keyword=private');
  await expect(page.getByRole('alert')).toContainText(/出错了.*请求编号/);
  const requestId = await page.getByRole('alert').locator('code').last().textContent();

  const reports = [];
  await page.route('**/exceptionLog/report', (route) => {
    const { message } = route.request().postDataJSON();
    reports.push(message);
    return message.includes('unsent') ? route.abort() : route.continue();
  });
  await page.evaluate(() => {
    for (const message of ['unsent', 'thrown', 'thrown'])
      setTimeout(() => {
        throw new Error(message);
      });
    setTimeout(() => void Promise.reject(new Error('rejected 13800138000')));
  });
  const logged = () => qmc.sql(`select message from error_log where login = 'admin' order by message`);
  await expect.poll(logged).toHaveLength(3);
  expect(logged().slice(0, 2)).toEqual([
    { message: 'Error: rejected 138****8000' },
    { message: 'Error: thrown' },
  ]);

  await page.goto(`${qmc.url}/exceptionLog?keyword=${requestId}`);
  await expect(rows(page)).toHaveText([/TypeError.*浏览器\/enterprise\/list1/]);
  await button(page, /^查看 TypeError/).click();
  await expect(page.getByRole('dialog')).toContainText(new RegExp(`${ENTERPRISES}，版本 \\d.*${requestId}`));
  expect(reports.sort()).toEqual(['Error: rejected 13800138000', 'Error: thrown', 'Error: unsent']);
  expect(offences.splice(0)).toHaveLength(4);
});
