import { defineRecord } from '@qmc/contract';
import type { RecordOf } from '@qmc/contract';
import { ownerFields } from './invoice';

export const ENDORSE_FORMS = 'reimbursement:endorse';
export const APPROVE_FORMS = 'reimbursement:approve';
export const PAY_FORMS = 'reimbursement:pay';

const sum = { type: 'money', signed: true, derived: true } as const;

export const reimbursement = defineRecord({
  name: 'reimbursement',
  area: 'finance',
  label: '报销单',
  title: 'number',
  subtitle: 'purpose',
  readable: 'within-scope',
  seenBy: ['approverId', 'claimantId'],
  fields: {
    number: { type: 'text', label: '报销单号', max: 30, derived: true, searchable: true, sortable: true },
    purpose: { type: 'text', label: '报销事由', max: 200, required: true, searchable: true },
    ...ownerFields,
    invoiceTotal: { ...sum, label: '发票合计' },
    allowanceTotal: { ...sum, label: '无票补助' },
    waived: { type: 'money', label: '自付金额', hint: '不报销的部分' },
    amount: { ...sum, label: '报销金额', sortable: true },
    advance: { type: 'money', label: '冲抵借款', hint: '此前预借的部分' },
    payable: { ...sum, label: '应付金额', sortable: true },
    payeeName: { type: 'text', label: '收款户名', max: 100, required: true },
    payeeBank: { type: 'text', label: '开户银行', max: 100, required: true },
    payeeAccount: { type: 'bankAccount', label: '收款账号', sensitive: true },
    status: {
      type: 'status',
      label: '状态',
      initial: 'draft',
      options: {
        draft: '草稿',
        submitted: '待部门审批',
        endorsed: '待财务审批',
        approved: '已批准',
        rejected: '已驳回',
        paid: '已付款',
      },
      tones: {
        draft: 'default',
        submitted: 'processing',
        endorsed: 'processing',
        approved: 'success',
        rejected: 'error',
        paid: 'default',
      },
    },
    approverId: { type: 'reference', to: 'account', directory: 'name', label: '部门审批人', derived: true },
    reason: { type: 'text', label: '驳回原因', max: 200, derived: true },
    submittedOn: { type: 'date', label: '提交日期', derived: true, sortable: true },
    listedOn: { type: 'date', label: '导出付款清单日期', derived: true },
    paidOn: { type: 'date', label: '付款日期', derived: true, sortable: true },
    voucherNumber: { type: 'text', label: '凭证号', max: 50, derived: true, searchable: true },
  },
  steps: {
    submit: { label: '提交', from: ['draft', 'rejected'] },
    withdraw: { label: '撤回', from: ['submitted', 'endorsed'], to: 'draft' },
    endorse: { label: '同意', from: ['submitted'], to: 'endorsed' },
    approve: { label: '批准', from: ['endorsed'], to: 'approved' },
    reject: { label: '驳回', from: ['submitted', 'endorsed', 'approved'], to: 'rejected' },
    reassign: { label: '改派', from: ['submitted', 'endorsed'] },
    list: { label: '导出付款清单', from: ['approved'] },
    pay: { label: '登记付款', from: ['approved'], to: 'paid' },
  },
});

export type Reimbursement = RecordOf<typeof reimbursement>;

export const PAYMENT_FIELDS = {
  paidOn: { ...reimbursement.fields.paidOn, notFuture: true },
  voucherNumber: reimbursement.fields.voucherNumber,
} as const;
