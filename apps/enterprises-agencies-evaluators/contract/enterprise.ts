import { defineRecord, recordApi } from '@qmc/contract';

export const enterprise = defineRecord({
  name: 'enterprise',
  area: 'quality',
  label: '企业',
  title: 'name',
  readable: 'association-wide',
  // The same name with another code is another enterprise.
  unique: [['creditCode']],
  fields: {
    name: {
      type: 'name',
      label: '企业名称',
      max: 200,
      required: true,
      searchable: true,
      sortable: true,
      hint: '与营业执照一致的全称',
    },
    formerNames: { type: 'text', label: '曾用名', max: 400, searchable: true, hint: '多个名称用顿号分隔' },
    creditCode: {
      type: 'creditCode',
      label: '统一社会信用代码',
      searchable: true,
      sortable: true,
      hint: '18 位',
    },
    registrationNumber: {
      type: 'registrationNumber',
      label: '注册号',
      searchable: true,
      hint: '旧执照的 13 或 15 位号码',
    },
    legalRepresentative: { type: 'text', label: '法定代表人', max: 50, searchable: true },
    foundedOn: { type: 'date', label: '成立日期', notFuture: true, sortable: true },
    industry: { type: 'dictionary', label: '所属行业', dictionary: 'enterprise_industry' },
    ownership: { type: 'dictionary', label: '企业性质', dictionary: 'enterprise_ownership' },
    size: { type: 'dictionary', label: '企业规模', dictionary: 'enterprise_size' },
    contact: { type: 'text', label: '联系人', max: 50, searchable: true },
    landline: { type: 'landline', label: '固定电话', hint: '010-12345678' },
    email: { type: 'email', label: '电子邮箱' },
    address: { type: 'text', label: '地址', max: 300, searchable: true },
    remark: { type: 'text', label: '备注', max: 1000, multiline: true },
  },
});

export const enterpriseApi = recordApi(enterprise);
