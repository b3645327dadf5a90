import { button, download, expect, signIn, test } from '@qmc/e2e';

const chart = (page, name) => page.getByRole('group', { name, exact: true });
test('a figure is saved as a table, and a chart as a picture with its bars, which open by keyboard', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/statistics?figure=dues&period=all');
  const table = await download(page, button(page, '导出 CSV'));
  const [{ count, fen }] = qmc.sql('select count(*) as count, sum(paid) as fen from dues where paid > 0');
  expect(table.name).toMatch(/-会费收入统计\.csv$/);
  expect(String(table.content)).toContain(`合计,全部,${count},笔,${fen / 100}`);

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

  await bars.first().press('Enter');
  await expect(page).toHaveURL(/\/dues\/payments\?.*f\.memberId=/);
});

test("the year's report prints alone, with its breakdowns, on a few pages", async ({ page, qmc }) => {
  await signIn(page, qmc, '/statistics', 'director');
  await button(page, '打印').click();
  await expect(page.getByRole('dialog')).toContainText('有效证书按认证方案和等级：');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expect(page.getByRole('heading')).toHaveText(/^\d{4} 年度统计报告$/);
  await expect(page.getByRole('row', { name: /^收缴率/ })).toContainText('%');
  const { length } = (await page.pdf()).toString('latin1').match(/\/Type\s*\/Page\b/g);
  expect(length).toBeLessThanOrEqual(3);
  await page.emulateMedia({ media: null });
});
