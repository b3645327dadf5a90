import { button, expect, rows, signIn, test } from '../support';

test.use({ viewport: { width: 375, height: 667 } });

test("a list's rows are cards with their amount and actions, and a workbench scrolls as one page", async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/invoice/reimburseManage?f.status=endorsed');
  const card = rows(page).first();
  for (const part of [card.getByText('示例职员'), card.getByText(/^[\d,]+\.\d\d$/), button(card, /^审批/)])
    await expect(part).toBeInViewport({ ratio: 1 });

  await page.goto(`${qmc.url}/audit1`);
  const queue = page.getByRole('region', { name: '待审核的发票' });
  await expect(queue).toHaveCSS('width', '351px');
  await expect(button(page, '通过')).toBeEnabled();
  await expect(page.getByText('键盘：')).toBeHidden();
  await expect(async () => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect(button(page, '通过')).toBeInViewport({ timeout: 500 });
  }).toPass({ timeout: 15_000 });
});

test('lists fit the width and begin on the first screen, showing only the filters in use', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc);
  for (const path of ['/magazine/electronics', '/enterprise/list', '/all', '/loginLog']) {
    await page.goto(qmc.url + path);
    await expect(
      rows(page)
        .or(page.getByRole('list', { name: '书架' }))
        .first(),
      path,
    ).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(375);
    await expect(page.getByRole('combobox', { name: /^按.+筛选$/ }), path).toHaveCount(0);
  }
  await button(page, '更多筛选').click();
  await expect(page.getByRole('combobox', { name: '按结果筛选' })).toBeVisible();
  await page.goto(`${qmc.url}/certificate?f.status=suspended`);
  await expect(page.getByRole('combobox', { name: /^按.+筛选$/ })).toHaveCount(1);
  await page.setViewportSize({ width: 280, height: 667 });
  await page.goto(`${qmc.url}/certificate?bin=1`);
  await expect(button(page, '回收站')).toBeInViewport({ ratio: 1 });
});
