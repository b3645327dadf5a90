import { fieldSchema, idSchema, idsSchema, keywordInput, pageOf } from '@qmc/contract';
import type { ListQuery, Page } from '@qmc/contract';
import * as z from 'zod/mini';
import { relatedFilterFields } from './record';
import type { RecordOf, RecordType } from './record';
import { fieldNameSchema, listQuerySchema } from './record-schemas';
import { recordVerb } from './record-verb';
import type { RecordCall } from './record-verb';

export const optionSchema = z.object({
  value: z.string(),
  label: z.string(),
  /** Tells apart options with the same label. */
  detail: z.nullable(z.string()),
  colour: z.optional(z.string()),
});
export type Option = z.output<typeof optionSchema>;

export interface OptionsQuery {
  field: string;
  keyword?: string;
  values?: string[];
  /** For a filter: also the dictionary values that records may hold but no longer take. */
  withDisabled?: boolean;
  /** The value of the field that this one is `narrowedBy`. */
  within?: string;
}

const viewSchema = z.object({ name: z.string(), search: z.string() });
/** One user's name for a list's query string. */
export type SavedView = z.output<typeof viewSchema>;

export const VIEW_NAME_FIELD = { type: 'text', label: '视图名称', max: 20, required: true } as const;

export interface ExportRequest extends Omit<ListQuery, 'page' | 'size'> {
  format?: 'xlsx' | 'csv';
  /** The selection. The keyword and filters still apply. */
  ids?: string[];
  /** Every field, unless given. The record's id is always added. */
  fields?: string[];
  unmasked?: boolean;
}

/** The operations behind a list of records. */
export interface ListApi<T extends RecordType> {
  selectList: RecordCall<ListQuery, Page<RecordOf<T>>>;
  selectDeleted: RecordCall<ListQuery, Page<RecordOf<T>>>;
  selectOptions: RecordCall<OptionsQuery, Option[]>;
  export: RecordCall<ExportRequest, unknown>;
  selectViews: RecordCall<object, SavedView[]>;
  saveView: RecordCall<SavedView, null>;
  deleteView: RecordCall<{ name: string }, null>;
}

export function listApi<T extends RecordType>(type: T, record: z.ZodMiniType<RecordOf<T>>): ListApi<T> {
  const query = listQuerySchema(type);
  const list = { input: query, output: pageOf(record) };
  const { sort, keyword, filters } = query.shape;
  const name = fieldSchema(VIEW_NAME_FIELD);
  const views = { resource: 'savedView' };
  return {
    selectList: { ...recordVerb(type, 'selectList', 'view', '搜索、筛选、排序和分页'), ...list },
    selectDeleted: { ...recordVerb(type, 'selectDeleted', 'delete', '列出回收站'), ...list },
    selectOptions: {
      ...recordVerb(type, 'selectOptions', 'view', '搜索字段的选项，或查出一些值的名称'),
      input: z.strictObject({
        field: z.enum(Object.keys({ ...type.fields, ...type.importFields, ...relatedFilterFields(type) })),
        keyword: keywordInput,
        values: z.optional(z.array(idSchema).check(z.maxLength(200))),
        withDisabled: z.optional(z.boolean()),
        within: z.optional(idSchema),
      }),
      output: z.array(optionSchema),
    },
    export: {
      ...recordVerb(type, 'export', 'export', '把搜索到的记录导出为 .xlsx 或 .csv'),
      input: z.strictObject({
        sort,
        keyword,
        filters,
        format: z.optional(z.enum(['xlsx', 'csv'])),
        ids: z.optional(idsSchema),
        fields: z.optional(z.array(fieldNameSchema(type)).check(z.minLength(1), z.maxLength(200))),
        unmasked: z.optional(z.boolean()),
      }),
      output: z.unknown(),
    },
    selectViews: {
      ...recordVerb(type, 'selectViews', 'view', '调用者为这个列表保存的视图'),
      ...views,
      input: z.strictObject({}),
      output: z.array(viewSchema),
    },
    saveView: {
      ...recordVerb(type, 'saveView', 'view', '保存视图，同名的被替换'),
      ...views,
      input: z.strictObject({ name, search: z.string().check(z.maxLength(8000)) }),
      output: z.null(),
    },
    deleteView: {
      ...recordVerb(type, 'deleteView', 'view', '删除保存的视图'),
      ...views,
      input: z.strictObject({ name }),
      output: z.null(),
    },
  };
}
