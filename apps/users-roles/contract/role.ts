import type { ScopeKind } from '@qmc/contract';
import { defineRecord, recordApi } from '@qmc/records/contract';

export const SCOPES: Record<ScopeKind, string> = {
  all: '全部数据',
  'unit-and-below': '本单位及下级',
  unit: '本单位',
  'chosen-units': '指定单位',
  own: '本人录入的',
};

export const role = defineRecord({
  name: 'role',
  area: 'system',
  label: '角色',
  title: 'name',
  readable: 'association-wide',
  unique: [['name']],
  fields: {
    name: { type: 'name', label: '角色名称', max: 30, required: true, searchable: true, sortable: true },
    scope: { type: 'choice', label: '数据范围', options: SCOPES, required: true },
    unitIds: {
      type: 'reference',
      to: 'unit',
      many: true,
      label: '指定的单位',
      hint: '数据范围为“指定单位”时选择',
    },
    secondFactor: {
      type: 'choice',
      label: '两步验证',
      options: { optional: '自愿开启', required: '必须开启' },
    },
    remark: { type: 'text', label: '说明', max: 100, searchable: true },
  },
});

export const roleApi = recordApi(role);
