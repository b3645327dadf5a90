import { defineRecord, recordApi } from '@qmc/records/contract';
import { remark } from './shared-fields';

/** What one member owes, or has paid, for one year. */
export const dues = defineRecord({
  name: 'dues',
  area: 'quality',
  label: '会费',
  title: 'year',
  owner: 'memberId',
  readable: 'within-scope',
  unique: [['memberId', 'year']],
  match: [['memberId', 'year']],
  fields: {
    memberId: {
      type: 'reference',
      label: '会员',
      synonyms: ['会员编号', '会员名称', '会员单位', '单位名称'],
      to: 'member',
      required: true,
      fixed: true,
      searchable: true,
    },
    year: {
      type: 'integer',
      label: '年度',
      synonyms: ['会费年度', '年份'],
      min: 1950,
      max: 2100,
      required: true,
      sortable: true,
    },
    amount: {
      type: 'money',
      label: '金额',
      synonyms: ['会费金额', '缴费金额', '会费'],
      required: true,
      sortable: true,
      hint: '元',
    },
    paidOn: {
      type: 'date',
      label: '缴纳日期',
      synonyms: ['缴费日期', '到账日期'],
      notFuture: true,
      sortable: true,
      hint: '未缴留空',
    },
    receiptNumber: {
      type: 'text',
      label: '票据号',
      synonyms: ['收据号', '票据号码'],
      max: 50,
      searchable: true,
    },
    remark,
  },
});

export const duesApi = recordApi(dues);
