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
  summary: "The caller's live sessions, this one first",
  output: z.array(sessionSchema),
});

export const endOwnSessions = defineOperation({
  ...own,
  path: '/api/user/sessions/end',
  summary: "End one of the caller's other sessions, or without `id` all of them",
  input: z.strictObject({ id: z.optional(idSchema) }),
  output: z.object({ ended: z.int() }),
});
