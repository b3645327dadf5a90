import { permissionOf } from '@qmc/records/contract';
import { listTodo } from '@qmc/records/server';
import type { TileSource } from '@qmc/server-kit';
import {
  APPROVE_FORMS,
  AUDIT_INVOICES,
  ENDORSE_FORMS,
  invoice,
  PAGES,
  PAY_FORMS,
  reimbursement,
} from '../contract';
import { countQueue } from './invoice/review';

const mine = { type: invoice, path: PAGES.mine };
const ledger = { type: invoice, path: PAGES.ledger };
const forms = { type: reimbursement, path: PAGES.forms };
const CLAIM = permissionOf(reimbursement, 'add');

export const todos: TileSource[] = [
  {
    permission: AUDIT_INVOICES,
    tiles: async (context) => [
      {
        kind: 'todo',
        urgency: 'decision',
        label: '待我审核的发票',
        count: await countQueue(context),
        address: PAGES.queue,
      },
    ],
  },
  listTodo(AUDIT_INVOICES, ledger, '疑似重复的发票', () => ({ doubt: 'duplicate' }), 'decision'),
  listTodo(
    ENDORSE_FORMS,
    forms,
    '待我审批的报销单',
    (approverId) => ({ status: 'submitted', approverId }),
    'decision',
  ),
  listTodo(APPROVE_FORMS, forms, '待财务审批的报销单', () => ({ status: 'endorsed' }), 'decision'),
  listTodo(PAY_FORMS, forms, '待付款的报销单', () => ({ status: 'approved' })),
  listTodo(permissionOf(invoice, 'add'), mine, '我被驳回的发票', (claimantId) => ({
    status: 'rejected',
    claimantId,
  })),
  listTodo(CLAIM, mine, '我可以报销的发票', (claimantId) => ({ status: 'approved', claimantId })),
  listTodo(CLAIM, forms, '我未提交或被驳回的报销单', (claimantId) => ({
    status: ['draft', 'rejected'],
    claimantId,
  })),
];
