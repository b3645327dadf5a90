import { addDays, today } from '@qmc/contract';
import { button, choose, download, expect, fill, rows, signIn, test } from '@qmc/e2e';
import { workbook } from '@qmc/spreadsheet/testing';
import { decodePrintedQr, readPrintedPages } from '../testing';

const SCHEME = '服务能力评价';
const day = (offset) => addDays(today(), offset);
const upload = (dialog, table) =>
  dialog.locator('input[type=file]').setInputFiles({
    name: '名单.xlsx',
    mimeType: 'application/octet-stream',
    buffer: workbook({ 表: table }),
  });

test('a batch is imported, publicised, issued and printed, and its printed code shows a revocation', async ({
  page,
  colleague,
  qmc,
}) => {
  await qmc.api('/api/publishManage/outlet/update', { enabled: true, address: qmc.url });
  const [known, doubted] = qmc
    .sql('select name from enterprise order by id desc limit 2')
    .map(({ name }) => name);
  const [{ name: suspended }] = qmc.sql("select name from agency where status = 'suspended'");
  const dialog = (name) => page.getByRole('dialog', { name });
  const panel = page.getByRole('region', { name: '批次', exact: true });
  await signIn(page, qmc, '/adopt', 'clerk');

  await button(page, '新建批次').click();
  await fill(dialog('新增名单批次'), { 批次名称: '试验批次' });
  await choose(page, dialog('新增名单批次').getByLabel('认证方案'), SCHEME);
  await button(page, '保存').click();
  await expect(panel).toContainText('草稿');

  await button(page, '导入').click();
  const importing = dialog('导入名单企业');
  await upload(importing, [
    ['序号', '单位名称', '统一社会信用代码', '通过等级', '评价机构'],
    [1, '新到示例服务有限公司', '91350100M000100Y43', '1级', ''],
    [2, known, '', '二级', suspended],
  ]);
  await button(importing, '下一步').click();
  await expect(importing.getByRole('group', { name: '缺少的记录' })).toContainText(
    '1 个企业不在系统中：新到示例',
  );
  await importing.getByText('同时新增缺少的记录', { exact: true }).click();
  await button(importing, '导入 2 条').click();
  await expect(importing.getByRole('alert')).toContainText('同时新增了 1 个企业');
  await button(importing, '完成').click();

  await button(panel, '添加企业').click();
  await dialog(/^添加企业/)
    .getByLabel('企业', { exact: true })
    .fill(doubted);
  await page.getByTitle(doubted, { exact: true }).click();
  await choose(page, dialog(/^添加企业/).getByLabel('等级'), '三级');
  await button(page, '保存').click();
  await expect(rows(page)).toHaveCount(3);

  await button(panel, '开始公示').click();
  await fill(dialog(/^开始公示/), { 公示开始日: day(-8) });
  await page.keyboard.press('Tab');
  await expect(dialog(/^开始公示/).getByLabel('公示截止日')).toHaveValue(day(-2));
  await button(dialog(/^开始公示/), '开始公示').click();
  await button(page, `登记异议 ${doubted}`).click();
  await fill(dialog(/^新增异议/), { 事由: '业绩不实', 异议人: '某同行' });
  await button(page, '保存').click();
  await expect(panel).toContainText('还有 1 条异议要处理');
  await button(panel, '异议（1）').click();
  await button(page, '成立 业绩不实').click();
  await fill(dialog(/^认定成立/), { 处理意见: '经核实属实' });
  await button(page, '认定成立').click();
  await expect(dialog(/^异议（/)).toContainText('经核实属实');
  await dialog(/^异议（/)
    .locator('.ant-modal-footer')
    .getByRole('button')
    .click();
  await expect(rows(page).filter({ hasText: doubted })).toContainText('已移出');
  await button(panel, '结束公示').click();
  await button(dialog(/^结束公示/), '结束公示').click();

  await button(panel, '发证').click();
  await expect(dialog(/^发证/)).toContainText(`“${suspended}”现为“暂停”`);
  await expect(button(page, '发出 2 张证书')).toBeDisabled();
  await button(page, `改派 ${known}`).click();
  await dialog(/^改派/).getByLabel('评价机构').click();
  await page.locator('.ant-select-dropdown:visible .ant-select-item-option').first().click();
  await fill(dialog(/^改派/), { 原因: '原机构已暂停' });
  await button(dialog(/^改派/), '改派').click();
  await expect(dialog(/^发证/)).toContainText('名单还没有签发');
  await expect(dialog(/^改派/)).toBeHidden();
  // The open dialog hears of it, and checks again by itself.
  await qmc.api('/api/qualityManage/approvalBatch/updateSignOff', { required: false });
  await button(page, '发出 2 张证书').dblclick();

  await button(panel, '打印本批证书').click();
  await expect(dialog('打印证书')).toContainText('共 2 张证书');
  const { content } = await download(page, button(dialog('打印证书'), '下载 PDF'));
  const links = await decodePrintedQr(content);
  const printed = (await readPrintedPages(content)).findIndex(({ text }) =>
    text.includes('新到示例服务有限公司'),
  );
  expect(new Set(links).size).toBe(2);
  await colleague.goto(links[printed]);
  await expect(colleague.getByRole('heading')).toHaveText('有效');
  await expect(colleague.getByText('新到示例服务有限公司')).toBeVisible();

  await button(panel, '查看本批证书').click();
  await expect(page).toHaveURL(/\/certificate\?f\.batchId=/);
  await expect(rows(page)).toHaveText([
    new RegExp(`${known}.*二级.*有效`),
    /新到示例服务有限公司.*一级.*有效/,
  ]);

  await rows(page).last().getByRole('checkbox').check();
  await button(page, '撤销').click();
  await dialog(/^撤销/).getByRole('combobox', { name: '原因' }).fill('申报材料不实');
  await button(dialog(/^撤销/), '撤销').click();
  await expect(rows(page).last()).toContainText('撤销');
  await colleague.reload();
  await expect(colleague.getByRole('heading')).toHaveText(/撤销/);
  await expect(colleague.getByText('申报材料不实')).toHaveCount(0);

  await page.goto(`${qmc.url}/adopt?keyword=xindao`);
  await expect(rows(page)).toHaveText([/新到示例服务有限公司试验批次一级已发证已发证SL-FW-/]);
});

test('a register without a scheme is imported on screen', async ({ page, qmc }) => {
  const table = [
    ['证书编号', '获证企业', '等级', '认证机构', '发证日期', '有效期至', '证书状态'],
    ['旧-001', '老牌示例有限公司', '2级', '早年示例认证中心', day(-400), day(600), '正常'],
  ];
  await signIn(page, qmc, '/certificate?import=new', 'clerk');
  const dialog = page.getByRole('dialog', { name: '导入证书' });
  await upload(dialog, table);
  await expect(dialog.getByRole('alert')).toContainText('或为整个文件选择认证方案');
  await choose(page, dialog.getByLabel('整个文件的认证方案'), SCHEME);
  await button(dialog, '下一步').click();
  await dialog.getByText('同时新增缺少的记录', { exact: true }).click();
  await button(dialog, '导入 1 条').click();
  await expect(dialog.getByRole('alert')).toContainText('同时新增了 1 个企业、1 个评价机构');
});
