import { defineRecord, otherListsApi, recordApi } from '@qmc/records/contract';

export const DEFAULT_CLAIM_DAYS = 365;

/** One of our own legal entities: the buyer that an invoice should name. */
export const company = defineRecord({
  name: 'company',
  area: 'finance',
  label: '公司',
  purpose: '公司是发票抬头上的法人，通常只有协会自己。每个部门属于一家公司。',
  title: 'name',
  readable: 'association-wide',
  unique: [['taxId'], ['name']],
  match: [['taxId'], ['name']],
  fields: {
    name: {
      type: 'name',
      label: '公司名称',
      synonyms: ['单位名称', '发票抬头', '名称'],
      max: 200,
      required: true,
      searchable: true,
      sortable: true,
      hint: '与发票抬头一致',
    },
    taxId: {
      type: 'creditCode',
      label: '纳税人识别号',
      synonyms: ['税号', '统一社会信用代码'],
      searchable: true,
    },
    claimDays: {
      type: 'integer',
      label: '报销期限（天）',
      min: 1,
      max: 3650,
      hint: `超过时提醒，默认 ${DEFAULT_CLAIM_DAYS}`,
    },
    leaderId: {
      type: 'reference',
      to: 'account',
      directory: 'name',
      label: '审批领导',
      hint: '留空则不需要领导审批',
    },
    leaderAbove: { type: 'money', label: '领导审批起点', hint: '报销金额超过它才交领导，留空则每张都交' },
    bankName: { type: 'text', label: '开户银行', synonyms: ['开户行'], max: 200 },
    bankAccount: { type: 'bankAccount', label: '银行账号', synonyms: ['账号', '银行账户'], sensitive: true },
    landline: { type: 'landline', label: '电话', hint: '010-12345678' },
    address: { type: 'text', label: '地址', max: 200 },
    remark: { type: 'text', label: '备注', max: 500, multiline: true },
  },
});

export const companyApi = { ...recordApi(company), ...otherListsApi(company) };
