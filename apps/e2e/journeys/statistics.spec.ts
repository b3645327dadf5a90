import { button, download, holdCalls, openFromMenu, signIn, tab } from '../support/actions';
import { expect, test } from '../support/fixtures';

const chart = (page, name) => page.getByRole('group', { name, exact: true });
const figure = (page, label) => button(page, new RegExp(`^${label} \\d`));

test('a bar opens the rows that it counts, by keyboard too, and the choice survives in the address', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, undefined, 'clerk');
  await openFromMenu(page, '业务管理', '统计分析', '统计报表');
  await expect(chart(page, '企业（按月）').getByRole('link')).toHaveCount(12);
  await expect(figure(page, '发票')).toHaveCount(0);

  await figure(page, '发出的证书').press('Enter');
  await page.getByText('全部', { exact: true }).click();
  await expect(page).toHaveURL(/\?figure=certificates&period=all$/);
  await page.reload();
  await chart(page, '发出的证书（按状态）').getByRole('link', { name: '过期：2 条' }).press('Enter');
  await expect(page).toHaveURL(/\/certificate\?f.status=expired$/);
  await expect(page.getByText('共 2 条')).toBeVisible();

  // The list's tab is open with that filter, which the total must not return to.
  await tab(page, '统计分析').click();
  const [{ all }] = qmc.sql('select count(*) as "all" from certificate');
  await button(page, `共 ${all} 条`).click();
  await expect(page).toHaveTitle(/^证书查询/);
  await expect(page.getByText(`共 ${all} 条`)).toBeVisible();
});

test('a figure is saved as a table, and a chart as a picture with its bars', async ({ page, qmc }) => {
  await signIn(page, qmc, '/statistics?figure=dues&period=all');
  const table = await download(page, button(page, '导出 CSV'));
  const [{ count, fen }] = qmc.sql(
    'select count(*) as count, sum(amount) as fen from dues where paid_on is not null',
  );
  expect(table.name).toMatch(/-会费收入统计\.csv$/);
  expect(String(table.content)).toContain(`合计,全部,${count},${fen / 100}`);

  const bars = chart(page, '会费收入（按会员）').getByRole('link');
  await expect(bars).toHaveCount(10);
  await button(page, /^展开全部/).click();
  await expect(bars.nth(10)).toBeVisible();
  const picture = await download(page, button(page, '保存图片 按会员'));
  expect(picture.name).toMatch(/-会费收入（按会员）\.png$/);
  const inThemeColour = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
      return pixels.filter((pixel) => pixel === 0xffff8c00).length;
    },
    [...picture.content],
  );
  expect(inThemeColour).toBeGreaterThan(5000);
});

test('a typed period is kept; an empty, a slow and a failed answer each say so', async ({ page, qmc }) => {
  await signIn(page, qmc, '/statistics?from=2001-01-01&to=2001-12-31');
  await expect(page.getByText('这段时间没有记录')).toBeVisible();
  await page.getByPlaceholder('结束日期').fill('2002-06-30');
  await page.keyboard.press('Enter');
  await page.getByText('统计期间', { exact: true }).click();
  await expect(page).toHaveURL(/\?from=2001-01-01&to=2002-06-30$/);
  await expect(page.getByText('录入日期 2001-01-01 至 2002-06-30')).toBeVisible();

  const release = await holdCalls(page, '**/selectReport');
  await button(page, '查看全部时间').click();
  await expect(page.getByRole('status', { name: '正在统计' })).toBeVisible();
  release();
  await expect(chart(page, '企业（按所在地区）')).toBeVisible();

  await page.route('**/selectReport', (route) => route.abort(), { times: 1 });
  await figure(page, '会员').click();
  await expect(page.getByRole('alert')).toContainText('图表加载失败');
  await button(page, '重试').click();
  await expect(chart(page, '会员（按会员级别）')).toBeVisible();
});
