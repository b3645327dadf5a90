import { defineOperation, pageOf } from '@qmc/contract';
import { defineRecord, listQuerySchema, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { COMMON_FILTERS, entryShape, LOG, logApi, optionalText } from './log-api';

export const exceptionLog = defineRecord({
  ...LOG,
  name: 'exceptionLog',
  label: '异常日志',
  fields: {
    ...COMMON_FILTERS,
    source: {
      type: 'choice',
      label: '来源',
      options: { request: '服务器', background: '后台任务', browser: '浏览器' },
    },
    causeId: { type: 'key', label: '原因编号' },
  },
});

/** Causes also sort by their count. `createdAt` is the first time of each, and `updatedAt` the last. */
export const exceptionCause = defineRecord({
  ...exceptionLog,
  fields: {
    ...exceptionLog.fields,
    count: { type: 'integer', label: '次数', min: 1, max: 1e9, sortable: true },
  },
});

const occurrenceSchema = z.object({
  ...entryShape,
  causeId: z.string(),
  source: z.string(),
  message: z.string(),
  /** The route, the job or the page. */
  place: z.string(),
  remote: optionalText,
  release: optionalText,
  userAgent: optionalText,
  labels: z.object({ source: z.string() }),
});
export type Occurrence = z.output<typeof occurrenceSchema>;

/** An entry is one occurrence. Its stack is the latest of its cause. */
export const exceptionLogApi = logApi(
  exceptionLog,
  occurrenceSchema,
  z.extend(occurrenceSchema, { stack: z.string() }),
);

const causeSchema = z.extend(occurrenceSchema, { count: z.int(), firstAt: z.string() });
/** The latest occurrence of a cause, with how many the search finds, and since when. */
export type Cause = z.output<typeof causeSchema>;

export const listCauses = defineOperation({
  ...recordVerb(exceptionLog, 'selectCauses', 'view', '搜索到的异常，按原因归类'),
  input: z.strictObject({
    ...listQuerySchema(exceptionLog).shape,
    sort: listQuerySchema(exceptionCause).shape.sort,
  }),
  output: pageOf(causeSchema),
});
