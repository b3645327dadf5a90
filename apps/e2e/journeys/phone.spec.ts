import { button, rows, signIn } from '../support/actions';
import { expect, test } from '../support/fixtures';

test.use({ viewport: { width: 375, height: 667 } });

test("a list's actions do not cover its columns, and a workbench scrolls as one page", async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/certificate');
  await expect(rows(page).first().getByRole('cell').nth(2)).toBeInViewport();
  await expect(button(rows(page).first(), /^更多操作/)).not.toBeInViewport();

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
