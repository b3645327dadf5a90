import { defineRecord, recordApi } from '@qmc/records/contract';

export const dictionary = defineRecord({
  name: 'dictionary',
  area: 'system',
  label: '字典',
  title: 'label',
  subtitle: 'name',
  readable: 'association-wide',
  unique: [['name']],
  fields: {
    label: { type: 'name', label: '字典名称', max: 50, required: true, searchable: true, sortable: true },
    name: {
      type: 'key',
      label: '字典编码',
      required: true,
      fixed: true,
      searchable: true,
      sortable: true,
      hint: '如 member_tier，保存后不能修改',
    },
    remark: { type: 'text', label: '说明', max: 200, searchable: true },
  },
});

export const dictionaryApi = recordApi(dictionary);
