import { defineRecord, recordApi, WITH_REASON } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import { billedMember, COLLECT_DUES, dues, duesYear, receiptNumber } from './dues';
import { remark } from './shared-fields';

/** A payment or a waiver on a bill. It is never edited or deleted: a wrong one is reversed. */
export const duesPayment = defineRecord({
  name: 'duesPayment',
  area: 'quality',
  label: '收款记录',
  title: 'paidOn',
  owner: 'memberId',
  readable: 'within-scope',
  permissionPrefix: dues.name,
  fields: {
    memberId: billedMember,
    year: duesYear,
    kind: { type: 'choice', label: '类型', options: { payment: '收款', waiver: '减免' }, derived: true },
    amount: { type: 'money', label: '金额', required: true, sortable: true },
    paidOn: { type: 'date', label: '缴纳日期', required: true, notFuture: true, sortable: true },
    receiptNumber,
    payer: { type: 'text', label: '付款人', max: 200, derived: true, searchable: true },
    status: {
      type: 'status',
      label: '状态',
      options: { posted: '有效', reversed: '已冲销' },
      tones: { posted: 'success', reversed: 'error' },
      initial: 'posted',
      void: 'reversed',
    },
    reversal: { type: 'text', label: '冲销原因', max: 200, derived: true },
    // No reference, so that a bill whose entries are all reversed can be deleted.
    duesId: { type: 'text', label: '账单的系统编号', max: 64, derived: true },
    bankLineId: { type: 'text', label: '银行流水的系统编号', max: 64, derived: true },
    remark,
  },
  actions: {
    receipt: {
      label: '登记票据号',
      from: ['posted'],
      permission: COLLECT_DUES,
      single: true,
      input: { receiptNumber: { ...receiptNumber, required: true } },
    },
    reverse: {
      label: '冲销',
      from: ['posted'],
      to: 'reversed',
      permission: COLLECT_DUES,
      input: WITH_REASON,
      effect: '这笔记录保留，但不再计入账单和统计。冲销不能撤回，需要时请重新登记。',
    },
  },
});

export type DuesPayment = RecordOf<typeof duesPayment>;

const standard = recordApi(duesPayment);

// Under the bills' resource, so that a change of either refreshes both.
const resource = dues.name;

export const duesPaymentApi: typeof standard = {
  ...standard,
  selectList: { ...standard.selectList, resource },
  detail: { ...standard.detail, resource },
  actions: {
    receipt: { ...standard.actions.receipt, resource },
    reverse: { ...standard.actions.reverse, resource },
  },
};
