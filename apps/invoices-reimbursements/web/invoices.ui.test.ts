import { expect, test } from '@jest/globals';
import { holdUntilReconciled } from '@qmc/records/server';
import { timestamp } from '@qmc/server-kit';
import { useConsole } from '@qmc/testing/console';
import { invoiceQrText } from '../testing';

const server = useConsole();

test('a scan is completed by hand through a reload, rejected, corrected and approved in a batch', async () => {
  const number = '26990000000000808080';
  const page = await server.visit('/add', 'claimant');
  const details = page.role('region', '发票信息');
  const field = (name) => page.css(`[data-field=${name}]`);
  const scan = async () => {
    await page.field(/扫码枪/).fill(invoiceQrText({ number }).replaceAll(',', '，'));
    await page.type('{Enter}');
  };
  await scan();
  await field('sellerName').shows('未读到');
  await details.fill({ 销售方: '虚构小店', 价税合计: '9999' });
  await field('gross').shows('已改动');
  await page.hasStored('9999\\"');
  await page.reload();
  await page.click('继续填写');
  await page.field('销售方').hasValue('虚构小店');
  await page.click('提交审核');
  await field('category').shows('请选择费用类别');
  await page.field('费用类别').choose('办公费', 'bgf');
  const waiting = page.role('region', '待录入的发票').role('listitem');
  await waiting.are(1);
  await page.click('提交审核');
  await waiting.isGone();
  await scan();
  await details.shows(/已由您于.*录入，现为“待审核”/);

  const finance = await server.visit('/audit1', 'finance');
  const question = finance.dialog().at(-1);
  await finance.role('region', '待审核的发票').role('listitem').are(5);
  await finance.type('{ArrowDown}'.repeat(4));
  await finance.role('list', '提醒').shows('价税合计填的是“9999.00”，原件是“1060.00”');
  await finance.type('r');
  await finance.field('原因').click();
  await finance.type('金额 a 不对');
  await question.click('取消');
  await finance.click('继续填写');
  await finance.field('原因').press('{Enter}');
  await finance.shows('待审核 4 张');

  await page.reload('/invoice/invoiceManage');
  await page.click(`修改 ${number}`);
  await page.dialog().shows('驳回原因：金额 a 不对');
  await page.dialog().fill({ 价税合计: '1060' });
  await page.type('{Enter}');
  await page.dialog(/^重新提交/).click('重新提交');
  await page.rows.at(0).shows(/1,060\.00.*待审核/);

  await finance.reload();
  await finance.click('选择没有提醒的 1 张');
  await finance.role('checkbox', `选择 ${number}`).click();
  await finance.type('a');
  await question.shows('其中 1 张有提醒');
  await question.click('通过');
  await finance.shows('待审核 3 张');

  finance.go(`/all?keyword=${number}`);
  await finance.role('status', '合计').shows('1 张，价税合计 1,060.00 元');
});

test('a form’s draft keeps a reversed pair, and asks again for an account that was changed', async () => {
  const [blue, red] = (await server.rows('invoice')).filter(({ status }) => status === 'approved');
  await server.setAll(
    'invoice',
    { gross: -100, net: null, tax: null, reversesNumber: blue.number },
    { id: red.id },
  );
  const page = await server.visit('/invoice/reimburseManage', 'claimant');
  const editor = page.dialog();
  await page.click('新建报销单');
  await editor.role('checkbox', `选择 ${blue.number}`).click();
  await editor.fill({ 报销事由: '换了卡', 收款账号: '9900 0000 0000 0099' });
  await page.hasStored('payeeAccount');
  await page.reload();
  await page.click('继续填写');
  await editor.shows(/已选 2 张.*已被红冲/);
  await editor.click('保存草稿');
  await editor.shows('请填写收款账号');
  await editor.fill({ 收款账号: '9900 0000 0000 0099' });
  await editor.click('保存草稿');
  await page.rows.having('换了卡').click(/^BX/);
  await editor.shows(/收款账号与报销人上次收款的账号不同.*990\*+0099/);
});

test('the search of departments ignores case, and keeps a long keyword whole', async () => {
  await server.setAll('department', { name: 'IT部' }, { name: '培训部' });
  const page = await server.visit('/department');
  await page.search('it');
  await page.rows.are(['IT部']);
  await page.search('长'.repeat(100));
  await page.rows.isGone();
  expect(page.role('searchbox').now).toHaveValue('长'.repeat(100));
});

test('waiting invoices keep their departments, until 其余也用 gives them this one’s', async () => {
  const page = await server.visit('/add', 'claimant');
  const waiting = page.role('region', '待录入的发票').role('listitem');
  const department = page.css('[data-field=departmentId]');
  for (const serial of [1, 2, 3]) {
    await page.field(/扫码枪/).fill(invoiceQrText({ number: `2699000000000090${serial}090` }));
    await page.type('{Enter}');
    await waiting.are(serial);
  }
  await page.field('费用类别').choose('办公费', 'bgf');
  await page.field('部门').choose('培训部');
  await page.click('提交审核');
  await waiting.are(2);
  await page.reload();
  await department.shows('华东办事处');

  await page.field('费用类别').choose('办公费', 'bgf');
  await page.field('部门').choose('秘书处');
  await page.click('其余 1 张也用这个类别和部门');
  await page.click('提交已齐全的 2 张');
  await waiting.isGone();
  const names = new Map((await server.rows('department')).map(({ id, name }) => [id, name]));
  const entered = (await server.rows('invoice')).filter(({ category }) => category === 'office');
  expect(entered.map(({ departmentId }) => names.get(departmentId))).toEqual(['培训部', '秘书处', '秘书处']);
});

test('an open queue shows a new invoice, and a view of the ledger keeps the month', async () => {
  const page = await server.visit('/audit1', 'finance');
  await page.shows('待审核 4 张');
  const { id, version } = (await server.rows('invoice')).find(({ status }) => status === 'rejected');
  const claimant = await server.clientOf('claimant');
  await claimant.data('/api/financeManage/invoice/resubmit', { records: [{ id, version }] });
  await page.shows('待审核 5 张');

  const month = '/all?from.issueDate=2026-12-01&to.issueDate=2026-12-31';
  page.go(month);
  const views = page.role('group', '视图');
  for (const [name, status] of [
    ['已报销', '&f.status=paid'],
    ['已通过', '&f.status=approved'],
    ['全部', ''],
  ]) {
    await views.click(name);
    await page.isAt(month + status);
  }
});

test('the cashier exports, pays and attaches the receipt in one form’s detail', async () => {
  const { id } = (await server.rows('reimbursement')).find(({ status }) => status === 'approved');
  const page = await server.visit(`/invoice/reimburseManage?open=${id}`, 'cashier');
  const detail = page.dialog().at(0);
  await detail.click('导出付款清单');
  await page
    .dialog(/^导出付款清单/)
    .button('导出付款清单')
    .download();
  await detail.role('region', '审批记录').shows('导出付款清单');
  await detail.click('登记付款');
  await page.dialog(/^登记付款/).click('登记付款');
  await detail.shows('已付款');
  await detail.role('tab', '附件').click();
  await detail.upload('回单.txt', Buffer.from('回单'));
  await detail.link('回单.txt').is();
});

test('after a restore, the cashier ticks what the bank has paid', async () => {
  await server.write((context) => holdUntilReconciled(context, 'reimbursement', timestamp()));
  const { id, number } = (await server.rows('reimbursement')).find(({ status }) => status === 'approved');
  const page = await server.visit('/invoice/reimburseManage', 'cashier');
  await page.click('开始核对');
  const dialog = page.dialog('恢复后核对付款');
  await dialog.field(`选择 ${number}`).click();
  await dialog.field(/^已对照银行流水/).click();
  await dialog.click('记 1 张为已付款，完成核对');
  await page.button('开始核对').isGone();
  expect((await server.rows('reimbursement')).find((each) => each.id === id).status).toBe('paid');
});

test('approving from the ledger tells of an invoice’s warnings, and of a batch that changed nothing', async () => {
  await server.setAll('invoice', { issueDate: '2020-01-01' }, { status: 'pending' });
  const [first, second] = (await server.rows('invoice')).filter(({ status }) => status === 'pending');
  const page = await server.visit('/all?status=pending', 'finance');
  for (const { number } of [first, second]) await page.role('checkbox', `选择 ${number}`).click();
  await page.click('通过');
  await page.dialog().shows('其中 2 张有提醒');
  await server.setAll('invoice', { version: second.version + 1 }, { id: second.id });
  await page.dialog().click('通过');
  await page.dialog().shows(/现为“待审核.*请重新查看后再通过。所选的记录都没有改动/);
});
