import { defineRecord, WITH_COMMENT } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { ownerFields, PAY_FORMS, PAYMENT_FIELDS, REJECTION } from './invoice';

export const ENDORSE_FORMS = 'reimbursement:endorse';
export const APPROVE_FORMS = 'reimbursement:approve';
const person = { type: 'reference', to: 'account', directory: 'name', derived: true } as const;
const sum = { type: 'money', signed: true, derived: true } as const;

export const reimbursement = defineRecord({
  name: 'reimbursement',
  area: 'finance',
  label: '报销单',
  title: 'number',
  subtitle: 'purpose',
  readable: 'within-scope',
  seenBy: ['approverId', 'claimantId', 'leaderId', 'deputyId'],
  fields: {
    number: { type: 'text', label: '报销单号', max: 30, derived: true, searchable: true, sortable: true },
    purpose: { type: 'text', label: '报销事由', max: 200, required: true, searchable: true },
    ...ownerFields,
    projectId: {
      type: 'reference',
      to: 'expenseProject',
      directory: 'name',
      label: '经费项目',
      hint: '不属于项目则留空',
    },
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
        escalated: '待领导审批',
        approved: '已批准',
        rejected: '已驳回',
        paid: '已付款',
      },
      tones: {
        draft: 'default',
        submitted: 'processing',
        endorsed: 'processing',
        escalated: 'processing',
        approved: 'success',
        rejected: 'error',
        paid: 'default',
      },
    },
    approverId: { ...person, label: '部门审批人' },
    leaderId: { ...person, label: '审批领导' },
    /** Of whoever the form waits, or last waited, for. */
    deputyId: { ...person, label: '代理审批人' },
    reason: { type: 'text', label: '驳回原因', max: 200, derived: true },
    submittedOn: { type: 'date', label: '提交日期', derived: true, sortable: true },
    listedOn: { type: 'date', label: '导出付款清单日期', derived: true },
    paidOn: { type: 'date', label: '付款日期', derived: true, sortable: true },
    voucherNumber: { type: 'text', label: '凭证号', max: 50, derived: true, searchable: true },
  },
  actions: {
    submit: { label: '提交', from: ['draft', 'rejected'], assignee: 'claimantId', input: {} },
    withdraw: {
      label: '撤回',
      from: ['submitted', 'endorsed', 'escalated'],
      to: 'draft',
      assignee: 'claimantId',
      input: {},
    },
    endorse: {
      label: '同意',
      from: ['submitted'],
      to: 'endorsed',
      permission: ENDORSE_FORMS,
      assignee: ['approverId', 'deputyId'],
      input: WITH_COMMENT,
    },
    approve: {
      label: '批准',
      from: ['endorsed'],
      to: 'approved',
      permission: APPROVE_FORMS,
      input: WITH_COMMENT,
    },
    ratify: {
      label: '核准',
      from: ['escalated'],
      to: 'approved',
      permission: ENDORSE_FORMS,
      assignee: ['leaderId', 'deputyId'],
      input: WITH_COMMENT,
    },
    // It answers with a workbook, which holds whole account numbers.
    exportPayments: {
      label: '导出付款清单',
      from: ['approved'],
      permission: PAY_FORMS,
      input: {},
      output: z.unknown(),
    },
    pay: { label: '登记付款', from: ['approved'], to: 'paid', permission: PAY_FORMS, input: PAYMENT_FIELDS },
    reassign: {
      label: '改派',
      from: ['submitted', 'endorsed'],
      permission: APPROVE_FORMS,
      input: {
        approverId: { type: 'reference', to: 'account', label: '改派给', hint: '留空则按部门现在的设置' },
        ...WITH_COMMENT,
      },
    },
    // Whoever may take the next action may reject, so three permissions allow it, each at its own stage.
    reject: {
      label: '驳回',
      from: ['submitted', 'endorsed', 'escalated', 'approved'],
      to: 'rejected',
      permission: 'reimbursement:view',
      scopes: [APPROVE_FORMS, PAY_FORMS],
      assignee: ['approverId', 'leaderId', 'deputyId'],
      input: { reason: REJECTION },
    },
    delegate: { label: '代理', from: ['submitted', 'escalated'], internal: true },
    escalate: { label: '转交', from: ['escalated'], internal: true },
    // What the history calls `exportPayments`.
    list: { label: '导出付款清单', from: ['approved'], internal: true },
  },
});

export type Reimbursement = RecordOf<typeof reimbursement>;
