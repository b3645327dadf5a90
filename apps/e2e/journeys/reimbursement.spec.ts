import { today } from '@qmc/contract';
import { sheetRows } from '@qmc/spreadsheet/testing';
import { invoiceOfd, invoicePdf, invoiceQrText, invoiceXml } from '../../invoices-reimbursements/testing';
import { button, choose, download, fill, rows, signIn } from '../support/actions';
import { expect, test } from '../support/fixtures';

const FORMS = '/invoice/reimburseManage';
const pane = (page, name) => page.getByRole('region', { name, exact: true });
const waiting = (page) => pane(page, '待录入的发票').getByRole('listitem');
const field = (page, name) => page.locator(`[data-field=${name}]`);
const topDialog = (page) => page.getByRole('dialog').last();

/** As from a file manager, onto the page. */
async function dropFiles(page, files) {
  const listed = Object.entries(files).map(([name, content]) => [name, [...content]]);
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of all) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, listed);
  await page.getByText('把发票文件拖到这里').dispatchEvent('drop', { dataTransfer });
}

async function becomes(page, qmc, login, path) {
  // Away from the console, which would follow the change of user to its home page.
  await page.goto(`${qmc.url}/healthz`);
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.context().clearCookies();
  await signIn(page, qmc, path, login);
}

test('from dropped files to a paid and printed form', async ({ page, colleague, qmc }) => {
  test.slow();
  const [{ tax_id: buyerTaxId }] = qmc.sql('select tax_id from company');
  const number = '26990000000000909090';
  const values = {
    number,
    buyerTaxId,
    issueDate: today(),
    sellerName: '虚构<b>会务</b>公司',
    sellerTaxId: '91110108690017781B',
    net: '1329.72',
    tax: '79.78',
  };
  const form = rows(colleague).filter({ hasText: '年会会场' });

  await test.step('the claimant drops three files of one invoice, and one that is none', async () => {
    await signIn(page, qmc, '/add', 'claimant');
    await dropFiles(page, {
      '说明.txt': Buffer.from('不是发票'),
      'a.xml': invoiceXml(values),
      'a.ofd': await invoiceOfd(values),
      'a.pdf': await invoicePdf(values),
    });
    await expect(waiting(page)).toHaveText([/虚构<b>会务<\/b>公司1,409\.50XML、OFD、PDF待补全/], {
      timeout: 60_000,
    });
    await expect(page.getByRole('alert')).toContainText('“说明.txt”没有录入');
    await expect(field(page, 'gross')).toContainText('来自 XML');
    await expect(field(page, 'departmentId')).toContainText('华东办事处');
    await choose(page, page.getByLabel('费用类别'), '会议费');
    await expect(button(page, '提交审核')).toBeInViewport({ ratio: 1 });
    await button(page, '提交审核').click();
    await expect(page.getByText('把发票文件拖到这里')).toBeVisible();
  });

  await test.step('finance approves it from the keyboard, beside its original', async () => {
    await signIn(colleague, qmc, `/audit1?keyword=${number}`, 'finance');
    await pane(colleague, '原件').getByText('OFD', { exact: true }).click();
    await expect(pane(colleague, '原件')).toContainText(`发票号码${number}`);
    await expect(colleague.getByRole('list', { name: '提醒' })).toHaveCount(0);
    await colleague.keyboard.press('a');
    await expect(colleague.getByText('没有符合条件的发票')).toBeVisible();
  });

  await test.step('the claimant claims it with an allowance, to the remembered account', async () => {
    await page.goto(`${qmc.url}/invoice`);
    await expect(page).toHaveURL(/invoiceManage$/);
    await button(page, `报销 ${number}`).click();
    const editor = page.getByRole('dialog');
    await button(editor, '添加没有发票的补助').click();
    await fill(editor, { 报销事由: '年会会场', 补助项目: '出差补助', 补助金额: '100' });
    await expect(editor.getByLabel('收款账号')).toHaveValue('990*********0002');
    await expect(editor.getByRole('status')).toContainText('1,509.50 元 壹仟伍佰零玖元伍角');
    await button(editor, '提交审批').click();
    await expect(rows(page).first()).toContainText(/年会会场.*待部门审批示例主任/);
  });

  await test.step('the approver agrees, and finance approves', async () => {
    for (const [login, verb, then] of [
      ['approver', '同意', '等待财务审批'],
      ['finance', '批准', '等待出纳付款'],
    ]) {
      await becomes(colleague, qmc, login, FORMS);
      await button(form, /^审批/).click();
      await expect(topDialog(colleague)).toContainText(number);
      await button(topDialog(colleague), verb).click();
      await expect(colleague.getByLabel('意见')).toBeFocused();
      await colleague.keyboard.press('Enter');
      await expect(pane(colleague, '审批记录')).toContainText(then);
    }
  });

  await test.step('the cashier exports the list and pays in a batch', async () => {
    await becomes(colleague, qmc, 'cashier', FORMS);
    await button(colleague, '待付款').click();
    await expect(rows(colleague)).toHaveCount(2);
    await colleague.getByRole('checkbox', { name: '选择本页' }).check();
    const { content } = await download(colleague, button(colleague, '导出付款清单'));
    expect((await sheetRows(content)).find((row) => row.includes('年会会场'))).toEqual(
      expect.arrayContaining(['9900000000000002', 1509.5]),
    );
    await expect(form).toContainText('已导出清单');
    await button(colleague, '登记付款').click();
    await fill(topDialog(colleague), { 凭证号: '付-77' });
    await colleague.keyboard.press('Enter');
    await expect(rows(colleague)).toHaveCount(0);
  });

  await test.step('the claimant prints one A4 page, with nothing of the console on it', async () => {
    await page.reload();
    await button(rows(page).first(), /^更多操作/).click();
    await page.getByRole('menuitem', { name: '打印' }).click();
    await expect(topDialog(page)).toContainText('状态：已付款');
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('navigation')).toHaveCount(0);
    await expect(page.getByRole('article')).toContainText(
      /人民币壹仟伍佰零玖元伍角.*付-77.*部门审批：示例主任.*出纳：示例出纳/,
    );
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    expect(pdf.match(/\/MediaBox \[0 0 \d+\.?\d* \d+/g)).toEqual([expect.stringMatching(/59[45].* 84[12]$/)]);
  });
});

test('a scan is completed by hand through a reload, rejected, corrected and approved in a batch', async ({
  page,
  colleague,
  qmc,
}) => {
  const number = '26990000000000808080';
  const scan = async () => {
    await page.getByLabel('扫码枪').fill(invoiceQrText({ number }).replaceAll(',', '，'));
    await page.keyboard.press('Enter');
  };
  page.on('dialog', (question) => question.accept());
  await signIn(page, qmc, '/add', 'claimant');
  await scan();
  await expect(field(page, 'sellerName')).toContainText('未读到');
  await fill(pane(page, '发票信息'), { 销售方: '虚构小店', 价税合计: '9999' });
  await expect(field(page, 'gross')).toContainText('已改动');
  await page.reload();
  await button(page, '继续填写').click();
  await expect(page.getByLabel('销售方', { exact: true })).toHaveValue('虚构小店');
  await button(page, '提交审核').click();
  await expect(field(page, 'category')).toContainText('请选择费用类别');
  await page.getByLabel('费用类别').fill('bgf');
  await page.getByTitle('办公费').click();
  await button(page, '提交审核').click();
  await expect(waiting(page)).toHaveCount(0);
  await scan();
  await expect(pane(page, '发票信息')).toContainText(/已由您于.*录入，现为“待审核”/);

  await signIn(colleague, qmc, '/audit1', 'finance');
  await expect(pane(colleague, '待审核的发票').getByRole('listitem')).toHaveCount(5);
  for (let i = 0; i < 4; i += 1) await colleague.keyboard.press('ArrowDown');
  await expect(colleague.getByRole('list', { name: '提醒' })).toContainText(
    '价税合计填的是“9999.00”，原件是“1060.00”',
  );
  await colleague.keyboard.press('r');
  await colleague.getByLabel('原因').fill('金额 a 不对');
  await button(topDialog(colleague), '取消').click();
  await button(colleague, '继续填写').click();
  await colleague.getByLabel('原因').press('Enter');
  await expect(colleague.getByText('待审核 4 张')).toBeVisible();

  await page.goto(`${qmc.url}/invoice/invoiceManage`);
  await button(page, `修改 ${number}`).click();
  await expect(topDialog(page)).toContainText('驳回原因：金额 a 不对');
  await fill(topDialog(page), { 价税合计: '1060' });
  await page.keyboard.press('Enter');
  await button(page.getByRole('dialog', { name: /^重新提交/ }), '重新提交').click();
  await expect(rows(page).first()).toContainText(/1,060\.00.*待审核/);

  await colleague.reload();
  await button(colleague, '选择没有提醒的 1 张').click();
  await colleague.getByRole('checkbox', { name: `选择 ${number}` }).check();
  await colleague.keyboard.press('a');
  await expect(topDialog(colleague)).toContainText('其中 1 张有提醒');
  await button(topDialog(colleague), '通过').click();
  await expect(colleague.getByText('待审核 3 张')).toBeVisible();

  await colleague.goto(`${qmc.url}/all?keyword=${number}`);
  await expect(colleague.getByRole('status', { name: '合计' })).toContainText('1 张，价税合计 1,060.00 元');
});

test('a form’s draft keeps a reversed pair, and asks again for an account that was changed', async ({
  page,
  qmc,
}) => {
  const [blue, red] = qmc.sql("select id, number from invoice where status = 'approved' order by id");
  qmc.sql(
    'update invoice set gross = -100, net = null, tax = null, reverses_number = ? where id = ?',
    blue.number,
    red.id,
  );
  page.on('dialog', (question) => question.accept());
  await signIn(page, qmc, FORMS, 'claimant');
  await button(page, '新建报销单').click();
  const editor = page.getByRole('dialog');
  await editor.getByRole('checkbox', { name: `选择 ${blue.number}` }).click();
  await fill(editor, { 报销事由: '换了卡', 收款账号: '9900 0000 0000 0099' });
  await expect
    .poll(() => page.evaluate(() => JSON.stringify({ ...localStorage, ...sessionStorage })))
    .toContain('payeeAccount');
  await page.reload();
  await button(page, '继续填写').click();
  await expect(editor).toContainText(/已选 2 张.*已被红冲/);
  await button(editor, '保存草稿').click();
  await expect(editor).toContainText('请填写收款账号');
  await fill(editor, { 收款账号: '9900 0000 0000 0099' });
  await button(editor, '保存草稿').click();
  await button(rows(page).filter({ hasText: '换了卡' }), /^BX/).click();
  await expect(topDialog(page)).toContainText(/收款账号与报销人上次收款的账号不同.*990\*+0099/);
});

test('the search of departments ignores case, and keeps a long keyword whole', async ({ page, qmc }) => {
  qmc.sql(`update department set name = 'IT部' where name = '培训部'`);
  await signIn(page, qmc, '/department');
  const box = page.getByRole('searchbox');
  await box.fill('it');
  await box.press('Enter');
  await expect(rows(page)).toHaveText([/IT部/]);
  await box.fill('长'.repeat(100));
  await box.press('Enter');
  await expect(rows(page)).toHaveCount(0);
  await expect(box).toHaveValue('长'.repeat(100));
});
