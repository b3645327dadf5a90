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
    position: { type: 'integer', label: '排序', min: 0, max: 9999, sortable: true, hint: '小的在前' },
  },
});

export const columnApi = recordApi(column);
