import { defineRecord, recordApi } from '@qmc/records/contract';

/** An invoice that was paid before the move. It is in no total, and only keeps its number from being paid again. */
export const earlierInvoice = defineRecord({
  name: 'earlierInvoice',
  area: 'finance',
  label: '往期发票',
  title: 'number',
  subtitle: 'sellerName',
  readable: 'association-wide',
  match: [['number', 'code'], ['number', 'issueDate', 'gross'], ['number']],
  fields: {
    number: {
      type: 'text',
      label: '发票号码',
      synonyms: ['数电票号码', '发票号', '票据号码', '票号', '号码'],
      joins: ['数电发票号码', '数电票号码', '全电发票号码'],
      max: 30,
      required: true,
      searchable: true,
      sortable: true,
    },
    code: {
      type: 'text',
      label: '发票代码',
      synonyms: ['票据代码', '代码'],
      max: 20,
      searchable: true,
      hint: '数电票没有代码',
    },
    issueDate: {
      type: 'date',
      label: '开票日期',
      synonyms: ['开票时间', '发票日期'],
      notFuture: true,
      sortable: true,
    },
    gross: {
      type: 'money',
      label: '价税合计',
      synonyms: ['含税金额', '发票金额', '报销金额', '金额'],
      signed: true,
      sortable: true,
    },
    sellerName: {
      type: 'text',
      label: '销售方',
      synonyms: ['销售方名称', '销方名称', '开票单位'],
      max: 200,
      searchable: true,
    },
    claimantName: {
      type: 'text',
      label: '报销人',
      synonyms: ['经办人', '申请人'],
      max: 50,
      searchable: true,
    },
    paidOn: {
      type: 'date',
      label: '付款日期',
      synonyms: ['报销日期', '入账日期'],
      notFuture: true,
      sortable: true,
    },
    remark: { type: 'text', label: '备注', synonyms: ['摘要'], max: 1000, multiline: true, searchable: true },
  },
});

export const earlierInvoiceApi = recordApi(earlierInvoice);
