import { test } from '@jest/globals';
import { describeRoles } from '@qmc/testing/console';

const CLAIMING = 'claimant approver finance cashier';

const server = describeRoles('invoices-reimbursements', {
  pages: {
    '/add': CLAIMING,
    '/invoice/invoiceManage': CLAIMING,
    '/all': `${CLAIMING} auditor`,
    '/invoice/reimburseManage': `${CLAIMING} auditor`,
    '/audit1': 'finance',
    '/Company': 'finance cashier auditor',
    '/department': 'finance cashier auditor',
    '/invoice/projects': 'finance cashier auditor',
    '/invoice/earlier': 'finance cashier auditor',
    '/invoice/typeManage': 'finance cashier auditor',
  },
  permissions: {
    'invoice:view export': `${CLAIMING} auditor`,
    'invoice:add update delete': CLAIMING,
    'invoice:audit': 'finance',
    'reimbursement:view export': `${CLAIMING} auditor`,
    'reimbursement:add update delete': CLAIMING,
    'reimbursement:reveal': 'claimant finance cashier',
    'reimbursement:endorse': 'approver',
    'reimbursement:approve': 'finance',
    'reimbursement:pay': 'cashier',
    'reimbursement:exportUnmasked': '',
    'company:view export': 'finance cashier auditor',
    'company:add update delete import reveal': 'finance',
    'company:exportUnmasked': '',
    'department:view export': 'finance cashier auditor',
    'department:add update delete': 'finance',
    'earlierInvoice:view export': 'finance cashier auditor',
    'earlierInvoice:add update delete import': 'finance',
    'expenseProject:view export': 'finance cashier auditor',
    'expenseProject:add update delete import': 'finance',
    'invoiceType:view export': 'finance cashier auditor',
    'invoiceType:add update delete': 'finance',
  },
});

test.each([
  ['claimant', '/invoice/invoiceManage'],
  ['auditor', '/invoice/reimburseManage'],
  ['editor', '/401'],
])('/invoice leads %s to %s', async (login, path) => {
  await (await server.visit('/invoice', login)).isAt(path);
});
