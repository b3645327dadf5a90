import { button, ENTERPRISES, expect, rows, signIn, test } from '@qmc/e2e';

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
