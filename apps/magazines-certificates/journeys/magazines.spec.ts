import { button, choose, dialogNamed, expect, fill, pickFile, rows, signIn, test } from '@qmc/e2e';
import { demoPdf } from '../testing/demo-pdf';

const pdfFile = (name, buffer) => ({ name, mimeType: 'application/pdf', buffer });

async function feed(qmc, path) {
  qmc.sql(`insert or replace into store_setting values ('outlet', '{"enabled":true}')`);
  return (await (await fetch(`${qmc.loopback}/outlet/${path}`)).json()).data;
}

async function fromMenu(page, within, item) {
  await button(within, /^更多操作/).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

/** How many pixels of a page or a cover are black, as its text is. */
function inkOf(picture) {
  return picture.evaluate((source) => {
    const context = new OffscreenCanvas(600, 840).getContext('2d');
    context.drawImage(source, 0, 0, 600, 840);
    const { data } = context.getImageData(0, 0, 600, 840);
    return data.filter((blue, at) => at % 4 === 2 && blue < 128 && data[at + 1] === 255).length;
  });
}

test("a year's issues are created, and one is filled, read and published", async ({
  page,
  colleague,
  qmc,
}) => {
  const year = qmc.sql('select max(year) as year from quality_magazine')[0].year + 1;
  await signIn(page, qmc, '/magazine/electronics', 'editor');
  await button(page, '创建全年期号').click();
  const batch = dialogNamed(page, /全年期号/);
  await expect(batch.getByRole('region', { name: '预览' })).toContainText('双月刊，ISSN');
  await choose(page, batch.getByRole('combobox', { name: '刊期' }), '月刊');
  await fill(batch, { 合刊: '1-2', 增刊期数: '1' });
  await expect(batch.getByRole('row', { name: /第1-2期合刊/ })).toContainText('总第127-128期');
  await button(batch, '创建 12 期').dblclick();
  await expect(page.getByText('共 19 期')).toBeVisible();

  const title = `电子质量杂志 ${year}年第12期`;
  const card = (on) => on.getByRole('listitem').filter({ hasText: `${year}年第12期` });
  await button(page, `上传 PDF ${title}`).click();
  const pdf = demoPdf([['封面'], [], ['质量管理的数字化', '示例正文']]);
  await pickFile(dialogNamed(page, /的文件/), pdfFile('半个.pdf', pdf.subarray(0, 500)));
  await expect(page.getByText('这个 PDF 不完整')).toBeVisible();
  await pickFile(dialogNamed(page, /的文件/), pdfFile('第12期.pdf', pdf));
  await expect.poll(() => inkOf(card(page).locator('img'))).toBeGreaterThan(50);

  await fromMenu(page, card(page), '目录');
  await page.getByLabel('粘贴目录').fill('专题\n质量管理的数字化……张三（2）\n编后记……李四');
  await button(page, '识别并加入').click();
  await button(page, '保存').click();
  await expect(page.getByText('第 2 条有误')).toBeVisible();
  await page.getByLabel('第 2 条的页码').fill('1');
  await page.getByLabel('PDF 页码差').fill('1');
  await button(page, '保存').click();
  await expect(page.getByText('已保存目录，共 2 条')).toBeVisible();

  await button(page, `打开 ${title}`).click();
  await button(page, /质量管理的数字化/).click();
  expect(await inkOf(page.getByRole('img', { name: '第 3 页' }))).toBeGreaterThan(200);
  await page.keyboard.press('ArrowLeft');
  await page.reload();
  expect(await inkOf(page.getByRole('img', { name: '第 2 页' }))).toBe(0);

  await signIn(colleague, qmc, '/magazine/electronics', 'reviewer');
  await colleague.getByText('列表', { exact: true }).click();
  await colleague.getByPlaceholder(/年份、期号/).fill(`${year}年第12期`);
  await colleague.keyboard.press('Enter');
  await expect(rows(colleague)).toHaveCount(1);
  await expect(colleague).toHaveURL(/layout=list/);
  await fromMenu(colleague, rows(colleague), '发布');
  await button(dialogNamed(colleague, /^发布/), '发布').click();
  await expect(rows(colleague)).toContainText('已发布');
  const { content } = await feed(qmc, `magazines?year=${year}`);
  expect(content).toMatchObject([{ title, cumulative: 138, bytes: pdf.length }]);
});
