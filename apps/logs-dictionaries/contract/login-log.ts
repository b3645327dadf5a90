import { LOGIN_EVENTS } from '@qmc/contract';
import { defineRecord } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { COMMON_FILTERS, entryShape, LOG, logApi, optionalText } from './log-api';

export const loginLog = defineRecord({
  ...LOG,
  name: 'loginLog',
  label: '登录日志',
  fields: {
    ...COMMON_FILTERS,
    outcome: {
      type: 'status',
      label: '结果',
      options: { succeeded: '成功', failed: '失败', ended: '退出' },
      tones: { succeeded: 'success', failed: 'error', ended: 'default' },
      initial: 'succeeded',
    },
    event: { type: 'choice', label: '事件', options: LOGIN_EVENTS },
  },
});

const loginEntrySchema = z.object({
  ...entryShape,
  outcome: z.string(),
  event: z.string(),
  userAgent: optionalText,
  labels: z.object({ outcome: z.string(), event: z.string() }),
});
export type LoginEntry = z.output<typeof loginEntrySchema>;

export const loginLogApi = logApi(loginLog, loginEntrySchema, loginEntrySchema);
