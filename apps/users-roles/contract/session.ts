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
  summary: 'The live browser sessions, the most recently active first',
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
  summary: 'End sessions, all or none; those that have ended already are not counted',
  access: { permission: END_SESSIONS },
  input: z.strictObject({ ids: idsSchema }),
  output: z.object({ count: z.int() }),
});
