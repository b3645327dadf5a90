import type { Figure } from '@qmc/records/server';
import { invoice, PAGES, reimbursement } from '../contract';

const NOT_VOID = Object.keys(invoice.fields.status.options).filter((status) => status !== 'void');

export const figures: Figure[] = [
  {
    type: invoice,
    path: PAGES.ledger,
    name: 'invoices',
    label: '发票',
    group: '财务',
    unit: '张',
    note: '价税合计，不含已作废的发票',
    filters: () => ({ status: NOT_VOID }),
    datedBy: 'issueDate',
    amount: 'gross',
    by: ['category', 'departmentId', 'status', 'typeId', 'companyId'],
  },
  {
    type: reimbursement,
    path: PAGES.forms,
    name: 'reimbursements',
    label: '报销支出',
    group: '财务',
    unit: '笔',
    note: '已付款报销单的报销金额，已减去退款',
    filters: () => ({ status: 'paid' }),
    datedBy: 'paidOn',
    amount: 'amount',
    by: ['departmentId', 'projectId', 'claimantId', 'companyId'],
  },
];
