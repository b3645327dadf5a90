import { defineOperation, idsSchema, keywordInput, pageInput, pageOf, sizeInput } from '@qmc/contract';
import * as z from 'zod/mini';

export const VIEW_SESSIONS = 'session:view';
export const END_SESSIONS = 'session:end';

const sessionSchema = z.object({
  id: z.string(),
  login: z.string(),
  name: z.string(),
  unitName: z.string(),
  address: z.nullable(z.string()),
  userAgent: z.nullable(z.string()),
  remembered: z.boolean(),
  createdAt: z.string(),
  seenAt: z.string(),
  /** The caller's own, through which this was asked. */
  current: z.boolean(),
  mayEnd: z.boolean(),
});
export type OnlineSession = z.output<typeof sessionSchema>;

const post = { method: 'POST', resource: 'onlineSession' } as const;

export const selectSessions = defineOperation({
  ...post,
  path: '/api/systemManage/session/selectList',
  summary: '登录着的浏览器，最近活动的在前',
  access: { permission: VIEW_SESSIONS },
  input: z.strictObject({
    page: pageInput,
    size: sizeInput,
    keyword: keywordInput,
  }),
  output: pageOf(sessionSchema),
});

export const forceOut = defineOperation({
  ...post,
  path: '/api/systemManage/session/forceOut',
  summary: '让这些设备下线，全部成功或全部不变；已下线的不计入',
  access: { permission: END_SESSIONS },
  input: z.strictObject({ ids: idsSchema }),
  output: z.object({ count: z.int() }),
});
