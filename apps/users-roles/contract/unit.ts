import { defineOperation } from '@qmc/contract';
import { defineRecord, otherListsApi, recordApi, recordSchema, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';

/** A unit belongs to itself, so a data scope reaches the units whose records it reaches. */
export const unit = defineRecord({
  name: 'unit',
  area: 'system',
  label: '单位',
  purpose: '单位决定账号属于哪里、能看到哪些数据。它不管报销，报销用的是部门。',
  title: 'name',
  subtitle: 'code',
  readable: 'association-wide',
  unique: [['parentId', 'name'], ['code']],
  fields: {
    name: { type: 'name', label: '单位名称', max: 100, required: true, searchable: true, sortable: true },
    parentId: { type: 'reference', to: 'unit', label: '上级单位' },
    code: { type: 'key', label: '单位编码', searchable: true, hint: '导入用户时可用它区分同名的单位' },
    position: {
      type: 'integer',
      label: '排序',
      min: 0,
      max: 9999,
      sortable: true,
      hint: '小的在前，留空按拼音',
    },
    head: { type: 'text', label: '负责人', max: 50, searchable: true },
    landline: { type: 'landline', label: '联系电话', hint: '010-12345678' },
  },
});

export const unitApi = { ...recordApi(unit), ...otherListsApi(unit) };

export const selectUnitTree = defineOperation({
  ...recordVerb(unit, 'selectTree', 'view', '按顺序排列的所有单位，以及各自可查看的用户数'),
  output: z.object({ units: z.array(recordSchema(unit)), users: z.record(z.string(), z.int()) }),
});
