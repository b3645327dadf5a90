import { button, go, testBudget, testEveryPage, testTour } from '@qmc/e2e';

testBudget('/invoice/invoiceManage', 40);

testEveryPage('invoices-reimbursements');

testTour(async ({ page, qmc, look }) => {
  await look(`/invoice/reimburseManage?open=${qmc.sql('select id from reimbursement')[0].id}`, '审批记录');
  await look('/audit1', '读取不等于查验');
  await go(page, '/add');
  await button(page, '手工录入').click();
  await look('/add');
});
