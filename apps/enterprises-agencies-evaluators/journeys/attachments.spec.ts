import { button, download, expect, signIn, test } from '@qmc/e2e';

test('an attachment keeps its name, a photo shows, and a page posing as one is refused', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/experts');
  await button(page, '孙示辛').click();
  const send = (name, buffer) =>
    page
      .getByRole('tabpanel')
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'image/png', buffer });
  await send('照片.png', Buffer.from('<html><script>alert(1)</script>'));
  await expect(page.getByText('这个文件不是 PNG')).toBeVisible();
  await send('照片.png', await page.screenshot({ clip: { x: 0, y: 0, width: 30, height: 40 } }));
  await expect(page.getByRole('img', { name: '照片' })).toHaveJSProperty('naturalWidth', 30);

  await page.getByRole('tab', { name: '附件' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('还没有附件');
  await send('聘书（终稿）.pdf', Buffer.from('%PDF-1.7'));
  const { name, content } = await download(page, page.getByRole('link', { name: '聘书（终稿）.pdf' }));
  expect([name, String(content)]).toEqual(['聘书（终稿）.pdf', '%PDF-1.7']);
});
