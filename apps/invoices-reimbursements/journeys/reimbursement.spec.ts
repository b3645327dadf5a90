import { today } from '@qmc/contract';
import { button, choose, download, expect, fill, rows, signIn, test } from '@qmc/e2e';
import { sheetRows } from '@qmc/spreadsheet/testing';
import { extractText } from 'unpdf';
import { openPdf } from '../server/reading/pdf/open-pdf';
import { invoiceOfd, invoicePdf, invoiceXml } from '../testing';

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
    await button(colleague, '导出付款清单').click();
    const asking = colleague.getByRole('dialog', { name: /^导出付款清单/ });
    const { content } = await download(colleague, button(asking, '导出付款清单'));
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

  await test.step('each page of a longer form has the form’s number and its own', async () => {
    await page.addStyleTag({ content: '.paper-form article { line-height: 6 !important }' });
    const { text } = await extractText(await openPdf(await page.pdf({ preferCSSPageSize: true })));
    expect(text.length).toBeGreaterThan(1);
    for (const [index, each] of text.entries()) {
      const printed = each.normalize('NFKC').replace(/\s/g, '').replaceAll('⻚', '页');
      expect(printed).toMatch(/单号:BX\d+/);
      expect(printed).toContain(`第${index + 1}页,共${text.length}页`);
    }
  });
});
