import { button, download, expect, fill, rows, signIn, test } from '@qmc/e2e';
import { decodePrintedQr, readPrintedPages, sealPicture } from '../testing';

const SCHEME = '服务能力评价';

test('a template is edited and previewed, and ticked certificates print with a code that a phone can open', async ({
  page,
  colleague,
  qmc,
}) => {
  await qmc.api('/api/publishManage/outlet/update', { enabled: false, address: null });
  await signIn(page, qmc, '/scheme');
  await button(page, `编辑 ${SCHEME}`).click();
  const form = page.getByRole('dialog', { name: /编辑/ });
  await fill(form, { 证书正文: '兹证明{公司}达到{等级}。' });
  await button(form, '保存').click();
  await expect(form.getByText(/不能插入 \{公司\}/).first()).toBeVisible();
  await fill(form, { 证书正文: '兹证明{企业名称}达到{等级}。' });
  await button(form, '保存').click();
  await expect(form).toBeHidden();

  await rows(page).getByText(SCHEME, { exact: true }).click();
  const detail = page.getByRole('dialog', { name: SCHEME });
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    detail.getByText('上传印章').click(),
  ]);
  await chooser.setFiles({
    name: '印章.webp',
    mimeType: 'image/webp',
    buffer: await sealPicture().webp().toBuffer(),
  });
  await expect(detail.getByRole('img', { name: '印章' })).toBeVisible();
  await button(detail, '样张').click();
  const preview = page.getByRole('dialog', { name: '证书样张' });
  await expect(preview.getByRole('alert')).toContainText('证书上不会有查验二维码');
  const sample = await download(page, button(preview, '下载 PDF'));
  expect((await readPrintedPages(sample.content))[0].text).toMatch(/兹证明示例科技有限公司达到一级。.*样张/);
  expect(await decodePrintedQr(sample.content)).toEqual([]);

  await qmc.api('/api/publishManage/outlet/update', { enabled: true, address: qmc.url });
  await page.goto(`${qmc.url}/certificate`);
  await expect(button(rows(page).first(), /^打印 /)).toBeVisible();
  const valid = rows(page).filter({ hasText: '有效' });
  for (const index of [0, 1]) await valid.nth(index).getByRole('checkbox').check();
  await button(page, '打印').click();
  const dialog = page.getByRole('dialog', { name: '打印证书' });
  await expect(dialog).toContainText('共 2 张证书');
  await expect(dialog.getByRole('alert')).toHaveCount(0);
  const { name, content } = await download(page, button(dialog, '下载 PDF'));
  const links = await decodePrintedQr(content);
  expect([name, links.length]).toEqual([expect.stringMatching(/SL-.*等2张-证书\.pdf$/), 2]);

  await colleague.setViewportSize({ width: 375, height: 667 });
  await colleague.goto(links[0]);
  await expect(colleague.getByRole('heading')).toHaveText('有效');
  const number = await colleague.getByRole('definition').first().innerText();
  expect((await readPrintedPages(content))[0].text).toContain(number);
  expect(await colleague.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});
