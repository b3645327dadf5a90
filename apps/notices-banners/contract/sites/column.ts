import { defineRecord, recordApi } from '@qmc/records/contract';
import { platformField } from './platform';

export const column = defineRecord({
  name: 'platformColumn',
  area: 'publish',
  label: '栏目',
  title: 'name',
  readable: 'association-wide',
  permissionPrefix: 'platform',
  unique: [['platformId', 'name']],
  fields: {
    name: { type: 'name', label: '栏目名称', max: 50, required: true, searchable: true, sortable: true },
    platformId: { ...platformField, fixed: true },
    kind: {
      type: 'choice',
      label: '形式',
      options: { list: '列表', page: '单页' },
      hint: '不填是列表。单页只显示投放到这里的最新一篇，用于协会概况、章程、联系我们',
    },
    position: { type: 'integer', label: '排序', min: 0, max: 9999, sortable: true, hint: '小的在前' },
  },
});

export const columnApi = recordApi(column);
