import { defineRecord, REASON_FIELD, recordApi, WITH_REASON } from '@qmc/records/contract';
import type { ListState, RecordOf } from '@qmc/records/contract';
import { member } from './member';
import { remark } from './shared-fields';

export const DUES_PAGES = {
  bills: '/dues',
  payments: '/dues/payments',
  bank: '/dues/bank',
  rates: '/dues/rates',
} as const;

export const COLLECT_DUES = 'dues:collect';
export const WAIVE_DUES = 'dues:waive';
export const REMIND_OF_DUES = 'dues:remind';

/** The states of a bill with something left to pay. */
export const UNPAID = ['unpaid', 'partial', 'overdue'] as const;

export const duesYear = {
  type: 'integer',
  label: '年度',
  synonyms: ['会费年度', '年份'],
  min: 1950,
  max: 2100,
  required: true,
  sortable: true,
} as const;

export const receiptNumber = {
  type: 'text',
  label: '票据号',
  synonyms: ['收据号', '票据号码'],
  max: 50,
  searchable: true,
} as const;

export const billedMember = {
  type: 'reference',
  label: '会员',
  synonyms: ['会员编号', '会员名称', '会员单位', '单位名称'],
  to: 'member',
  required: true,
  fixed: true,
  searchable: true,
} as const;

const sum = { type: 'money', derived: true, sortable: true } as const;

/** One member's bill for one year. */
export const dues = defineRecord({
  name: 'dues',
  area: 'quality',
  label: '会费',
  title: 'year',
  owner: 'memberId',
  readable: 'within-scope',
  timeline: '通知记录',
  unique: [['memberId', 'year']],
  match: [['memberId', 'year']],
  fields: {
    memberId: billedMember,
    year: duesYear,
    // As they were when it was billed.
    tier: member.fields.tier,
    branchId: member.fields.branchId,
    amount: {
      type: 'money',
      label: '金额',
      synonyms: ['应缴金额', '应收金额', '应缴会费', '应缴', '应收', '会费金额', '缴费金额', '会费'],
      required: true,
      sortable: true,
      hint: '元',
    },
    waived: { ...sum, label: '减免', synonyms: ['减免金额'], historic: true },
    payable: { ...sum, label: '减免后应收' },
    paid: {
      ...sum,
      label: '已收',
      synonyms: ['实缴金额', '实收金额', '已缴金额', '已收金额', '实缴', '实收', '已缴'],
      historic: true,
    },
    balance: { ...sum, label: '未收' },
    dueOn: {
      type: 'date',
      label: '缴费截止日',
      synonyms: ['截止日期'],
      sortable: true,
      hint: '留空则按缴费规则',
    },
    // The latest payment's. Giving it to a bill without payments records one for the whole.
    paidOn: {
      type: 'date',
      label: '缴纳日期',
      synonyms: ['缴费日期', '到账日期'],
      notFuture: true,
      sortable: true,
      hint: '已缴的填写，未缴留空',
    },
    receiptNumber,
    status: {
      type: 'status',
      label: '状态',
      derived: true,
      options: { unpaid: '未缴', partial: '部分缴纳', overdue: '逾期', paid: '已缴清', waived: '已减免' },
      tones: {
        unpaid: 'processing',
        partial: 'processing',
        overdue: 'warning',
        paid: 'success',
        waived: 'default',
      },
      initial: 'unpaid',
      lapses: { after: 'dueOn', from: ['unpaid', 'partial'], to: 'overdue' },
    },
    remark,
  },
  actions: {
    pay: {
      label: '收款',
      from: UNPAID,
      permission: COLLECT_DUES,
      single: true,
      input: {
        amount: { type: 'money', label: '收款金额', hint: '留空则为全部未收金额' },
        paidOn: { type: 'date', label: '到账日期', notFuture: true },
        receiptNumber: { ...receiptNumber, hint: '还没有开票的，以后补录' },
        reason: { ...REASON_FIELD, label: '备注', hint: '选填' },
      },
    },
    waive: {
      label: '减免',
      from: UNPAID,
      permission: WAIVE_DUES,
      input: {
        amount: { type: 'money', label: '减免金额', hint: '留空则为全部未收金额' },
        reason: { ...WITH_REASON.reason, hint: '如批准的会议或文件' },
      },
    },
    reverse: { label: '冲销', internal: true },
    receipt: { label: '登记票据号', internal: true },
  },
});

export type Bill = RecordOf<typeof dues>;

export const duesApi = recordApi(dues);

export function ofYear(year: number | string): ListState['filters'] {
  return { year: { from: String(year), to: String(year) } };
}
