import { permissionOf } from '@qmc/records/contract';
import { actionTodo, listTodo } from '@qmc/records/server';
import type { TileSource } from '@qmc/server-kit';
import { invoice, PAGES, reimbursement } from '../contract';
import { countQueue } from './invoice/review';

const mine = { type: invoice, path: PAGES.mine };
const ledger = { type: invoice, path: PAGES.ledger };
const forms = { type: reimbursement, path: PAGES.forms };
const CLAIM = permissionOf(reimbursement, 'add');
const ofInvoice = { shows: ['claimantId', 'sellerName', 'gross'] } as const;
const ofForm = { shows: ['claimantId', 'purpose', 'amount'] } as const;
const deciding = { ...ofForm, urgency: 'decision' } as const;
const TO_AUDIT = '待我审核的发票';

export const todos: TileSource[] = [
  {
    ...actionTodo(ledger, {
      ...ofInvoice,
      label: TO_AUDIT,
      verbs: ['approve'],
      filters: () => ({ status: 'pending' }),
    }),
    tiles: async (context) => [
      {
        kind: 'todo',
        urgency: 'decision',
        label: TO_AUDIT,
        count: await countQueue(context),
        address: PAGES.queue,
      },
    ],
  },
  actionTodo(ledger, {
    ...ofInvoice,
    label: '疑似重复的发票',
    verbs: ['distinguish'],
    filters: () => ({ doubt: 'duplicate' }),
    urgency: 'decision',
  }),
  actionTodo(forms, {
    ...deciding,
    label: '待我审批的报销单',
    verbs: ['endorse'],
    filters: (approverId) => ({ status: 'submitted', approverId }),
  }),
  actionTodo(forms, {
    ...deciding,
    label: '待我核准的报销单',
    verbs: ['ratify'],
    filters: (leaderId) => ({ status: 'escalated', leaderId }),
  }),
  actionTodo(forms, {
    ...deciding,
    label: '我代为审批的报销单',
    verbs: ['endorse', 'ratify'],
    filters: (deputyId) => ({ status: ['submitted', 'escalated'], deputyId }),
  }),
  actionTodo(forms, {
    ...deciding,
    label: '待财务审批的报销单',
    verbs: ['approve'],
    filters: () => ({ status: 'endorsed' }),
  }),
  actionTodo(forms, {
    ...ofForm,
    label: '待付款的报销单',
    verbs: ['pay'],
    filters: () => ({ status: 'approved' }),
  }),
  actionTodo(mine, {
    ...ofInvoice,
    label: '我被驳回的发票',
    verbs: ['resubmit'],
    filters: (claimantId) => ({ status: 'rejected', claimantId }),
  }),
  listTodo(CLAIM, mine, '我可以报销的发票', (claimantId) => ({ status: 'approved', claimantId })),
  actionTodo(forms, {
    ...ofForm,
    label: '我未提交或被驳回的报销单',
    verbs: ['submit'],
    filters: (claimantId) => ({ status: ['draft', 'rejected'], claimantId }),
  }),
];
