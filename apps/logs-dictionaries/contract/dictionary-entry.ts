import {
  defineOperation,
  DICTIONARY_COLOURS,
  dictionaryEntrySchema,
  idSchema,
  versionSchema,
} from '@qmc/contract';
import { addSchema, changesShape, defineRecord, permissionOf } from '@qmc/records/contract';
import * as z from 'zod/mini';

export const dictionaryEntry = defineRecord({
  name: 'dictionaryEntry',
  area: 'system',
  label: '字典项',
  title: 'label',
  readable: 'association-wide',
  permissionPrefix: 'dictionary',
  unique: [['dictName', 'value']],
  fields: {
    dictName: { type: 'key', label: '字典编码', required: true, fixed: true },
    label: { type: 'text', label: '显示名称', max: 100, required: true, hint: '用户在下拉框中看到的文字' },
    value: { type: 'text', label: '字典值', max: 64, required: true, hint: '保存在记录中，被使用后不能修改' },
    dictSort: {
      type: 'integer',
      label: '排序',
      min: 0,
      max: 999_999,
      sortable: true,
      hint: '小的在前，留空排在最后',
    },
    colour: { type: 'choice', label: '颜色', options: DICTIONARY_COLOURS },
    // A choice and no status, since the customer's clients send a whole entry back when they edit it.
    status: { type: 'choice', label: '状态', options: { enabled: '启用', disabled: '停用' } },
  },
});

const call = { path: '/api/dictDetail', resource: dictionaryEntry.name };

export const addDictionaryEntry = defineOperation({
  ...call,
  summary: '新增字典项；字典不存在时一并创建',
  access: { permission: permissionOf(dictionaryEntry, 'add') },
  input: addSchema(dictionaryEntry),
  output: dictionaryEntrySchema,
});

export const editDictionaryEntry = defineOperation({
  ...call,
  method: 'PUT',
  summary: '修改字典项的指定字段；给出的版本已过时则返回 409',
  access: { permission: permissionOf(dictionaryEntry, 'update') },
  // The customer's clients know of no version.
  input: z.strictObject({
    id: idSchema,
    version: z.optional(versionSchema),
    ...changesShape(dictionaryEntry),
  }),
  output: dictionaryEntrySchema,
});

export const moveDictionaryEntry = defineOperation({
  ...call,
  path: '/api/dictDetail/move',
  summary: '把字典项移到同一字典的另一项之前，或移到最后',
  access: { permission: permissionOf(dictionaryEntry, 'update') },
  input: z.strictObject({ id: idSchema, beforeId: z.nullable(idSchema) }),
  output: dictionaryEntrySchema,
});

export const deleteDictionaryEntry = defineOperation({
  ...call,
  method: 'DELETE',
  path: '/api/dictDetail/{id}',
  summary: '删除没有记录用到的字典项',
  access: { permission: permissionOf(dictionaryEntry, 'delete') },
  input: z.strictObject({ id: idSchema }),
});
