import { changeSchema, defineOperation, idSchema, pageInput } from '@qmc/contract';
import { defineRecord, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { COMMON_FILTERS, entryShape, LOG, logApi, optionalText } from './log-api';

export const STEPS_PAGE_SIZE = 20;

export const operationLog = defineRecord({
  ...LOG,
  name: 'operationLog',
  label: '操作日志',
  fields: {
    ...COMMON_FILTERS,
    // Only the server knows these two fields' options, since every domain adds to them.
    resource: { type: 'choice', label: '对象', options: {} },
    action: { type: 'choice', label: '操作', options: {} },
    recordId: { type: 'key', label: '记录编号' },
    outcome: {
      type: 'status',
      label: '结果',
      options: { done: '成功', refused: '被拒绝' },
      tones: { done: 'success', refused: 'error' },
      initial: 'done',
    },
  },
});

const operationEntrySchema = z.object({
  ...entryShape,
  resource: z.string(),
  action: z.string(),
  recordId: optionalText,
  summary: z.string(),
  outcome: z.string(),
  /** From the arrival of the request to the entry; null for a command and the server's own work. */
  durationMs: z.nullable(z.int()),
  /** The API token through which it was done, if any. */
  tokenName: optionalText,
  labels: z.object({ resource: z.string(), action: z.string(), outcome: z.string() }),
});
export type OperationEntry = z.output<typeof operationEntrySchema>;

export const operationLogApi = logApi(operationLog, operationEntrySchema, operationEntrySchema);

const stepSchema = z.object({
  /** Both are null for what is no record. */
  recordId: optionalText,
  title: optionalText,
  actionLabel: z.string(),
  isNew: z.boolean(),
  changes: z.array(changeSchema),
});
export type OperationStep = z.output<typeof stepSchema>;

const stepsSchema = z.object({
  content: z.array(stepSchema),
  totalElements: z.int(),
  /** How many more records the entry changed that the caller may not view. */
  withheld: z.int(),
});
export type OperationSteps = z.output<typeof stepsSchema>;

export const listOperationSteps = defineOperation({
  ...recordVerb(operationLog, 'selectChanges', 'view', '一条日志对应的改动，按记录列出'),
  input: z.strictObject({ id: idSchema, page: pageInput }),
  output: stepsSchema,
});
