import { defineRecord, recordApi } from '@qmc/records/contract';

export const invoiceType = defineRecord({
  name: 'invoiceType',
  area: 'finance',
  label: '发票类型',
  title: 'name',
  readable: 'association-wide',
  unique: [['name']],
  fields: {
    name: { type: 'name', label: '类型名称', max: 50, required: true, searchable: true, sortable: true },
    numberRule: {
      type: 'choice',
      label: '号码规则',
      required: true,
      options: {
        digital: '20 位号码，没有代码',
        coded: '10 或 12 位代码，8 位号码',
        fiscal: '8 位代码，10 位号码',
        free: '字母或数字，代码可不填',
      },
    },
    deductible: {
      type: 'choice',
      label: '税额可抵扣',
      required: true,
      options: { yes: '可抵扣', no: '不可抵扣' },
    },
    remark: { type: 'text', label: '备注', max: 200 },
  },
});

export const invoiceTypeApi = recordApi(invoiceType);
