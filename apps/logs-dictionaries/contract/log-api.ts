import { idSchema, keywordInput, pageOf } from '@qmc/contract';
import type { ListQuery, Page } from '@qmc/contract';
import { listQuerySchema, optionSchema, recordVerb } from '@qmc/records/contract';
import type { Option, OptionsQuery, RecordCall, RecordType } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { RETENTION_RESOURCE, retentionSchema } from './retention';
import type { Retention } from './retention';

export const optionalText = z.nullable(z.string());

/** What the entries of every log have. The name and unit are the account's at the time. */
export const entryShape = {
  id: z.string(),
  createdAt: z.string(),
  /** The account's id; null for the system, and for a login that is nobody's. */
  createdBy: optionalText,
  login: z.string(),
  accountName: optionalText,
  unitName: optionalText,
  address: optionalText,
  requestId: optionalText,
};

export type LogEntry = z.output<z.ZodMiniObject<typeof entryShape>>;

/**
 * A log is described as a record type for its filters, its address and its scope alone. It is no record: it
 * is not registered as one, and has no operation that writes.
 */
export const LOG = { area: 'system', title: 'requestId', readable: 'within-scope' } as const;

export const COMMON_FILTERS = {
  createdBy: { type: 'reference', to: 'account', label: '用户' },
  address: { type: 'key', label: 'IP 地址' },
  requestId: { type: 'key', lowerCase: true, label: '请求编号' },
} as const;

type LogExport = Omit<ListQuery, 'page' | 'size'> & { format?: 'xlsx' | 'csv' };

export interface LogApi<Row, Detail = Row> {
  type: RecordType;
  selectList: RecordCall<ListQuery, Page<Row>>;
  detail: RecordCall<{ id: string }, Detail>;
  selectOptions: RecordCall<OptionsQuery, Option[]>;
  export: RecordCall<LogExport, unknown>;
  selectRetention: RecordCall<object, Retention>;
}

export function logApi<Row, Detail>(
  type: RecordType,
  row: z.ZodMiniType<Row>,
  detail: z.ZodMiniType<Detail>,
): LogApi<Row, Detail> {
  const query = listQuerySchema(type);
  const { sort, keyword, filters } = query.shape;
  const picked = Object.keys(type.fields).filter((name) => type.fields[name]?.type !== 'key');
  return {
    type,
    selectList: {
      ...recordVerb(type, 'selectList', 'view', '搜索、筛选和分页；最多数到 100,001 条'),
      input: query,
      output: pageOf(row),
    },
    detail: {
      ...recordVerb(type, 'detail', 'view', '读取一条日志'),
      input: z.strictObject({ id: idSchema }),
      output: detail,
    },
    selectOptions: {
      ...recordVerb(type, 'selectOptions', 'view', '搜索筛选项的选项，或查出一些值的名称'),
      input: z.strictObject({
        field: z.enum(picked),
        keyword: keywordInput,
        values: z.optional(z.array(idSchema).check(z.maxLength(200))),
      }),
      output: z.array(optionSchema),
    },
    export: {
      ...recordVerb(type, 'export', 'export', '导出最多 100,000 条；记入日志'),
      input: z.strictObject({ sort, keyword, filters, format: z.optional(z.enum(['xlsx', 'csv'])) }),
      output: z.unknown(),
    },
    selectRetention: {
      ...recordVerb(type, 'selectRetention', 'view', '日志的保留期限'),
      resource: RETENTION_RESOURCE,
      input: z.strictObject({}),
      output: retentionSchema,
    },
  };
}
