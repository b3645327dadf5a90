import { defineOperation, JOB_STATES, MONITOR_PAGE, pageInput, sizeInput } from '@qmc/contract';
import * as z from 'zod/mini';
import { MANAGE_PERMISSION } from './monitor';

/** `unfinished` is whatever has not ended. */
export const JOB_GROUPS = ['unfinished', 'failed', 'cancelled', 'done'] as const;
export type JobGroup = (typeof JOB_GROUPS)[number];

const jobSchema = z.object({
  id: z.string(),
  kind: z.string(),
  label: z.string(),
  state: z.enum(JOB_STATES),
  /** The name and login of the account that queued it. */
  owner: z.string(),
  queuedAt: z.nullable(z.string()),
  endedAt: z.nullable(z.string()),
  attempts: z.int(),
  error: z.nullable(z.string()),
  mayRetry: z.boolean(),
  mayCancel: z.boolean(),
});
export type Job = z.output<typeof jobSchema>;

export const jobList = defineOperation({
  path: '/api/systemManage/job/selectList',
  summary: '所有用户的后台任务，未完成的在前，其次是最新的',
  access: { permission: MONITOR_PAGE.permission },
  resource: 'job',
  input: z.strictObject({
    page: pageInput,
    size: sizeInput,
    group: z.optional(z.enum(JOB_GROUPS)),
  }),
  output: z.object({
    content: z.array(jobSchema),
    totalElements: z.int(),
    counts: z.object({ unfinished: z.int(), failed: z.int(), cancelled: z.int(), done: z.int() }),
  }),
});

const command = {
  method: 'POST',
  access: { permission: MANAGE_PERMISSION },
  resource: 'job',
  input: z.strictObject({ id: z.string().check(z.maxLength(64)) }),
  output: z.null(),
} as const;

export const jobRetry = defineOperation({
  ...command,
  path: '/api/systemManage/job/retry',
  summary: '让失败或已取消的任务从中断处继续',
});

export const jobCancel = defineOperation({
  ...command,
  path: '/api/systemManage/job/cancel',
  summary: '停止任务；已完成的部分保留',
});
