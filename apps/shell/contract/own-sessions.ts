import { defineOperation, idSchema } from '@qmc/contract';
import * as z from 'zod/mini';

const sessionSchema = z.object({
  id: z.string(),
  /** The one that is asking. */
  current: z.boolean(),
  remembered: z.boolean(),
  address: z.nullable(z.string()),
  userAgent: z.nullable(z.string()),
  createdAt: z.string(),
  seenAt: z.string(),
});

export type OwnSession = z.output<typeof sessionSchema>;

const own = { method: 'POST', access: 'signed-in', resource: 'session' } as const;

export const listOwnSessions = defineOperation({
  ...own,
  method: 'GET',
  path: '/api/user/sessions',
  summary: '调用者登录着的设备，当前的在前',
  output: z.array(sessionSchema),
});

export const endOwnSessions = defineOperation({
  ...own,
  path: '/api/user/sessions/end',
  summary: '让调用者的另一台设备下线；没有 `id` 则是其他全部',
  input: z.strictObject({ id: z.optional(idSchema) }),
  output: z.object({ ended: z.int() }),
});
