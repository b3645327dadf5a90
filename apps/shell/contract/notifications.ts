import { defineOperation, idSchema, pageInput, pageOf, sizeInput } from '@qmc/contract';
import * as z from 'zod/mini';

const notificationSchema = z.object({
  id: z.string(),
  level: z.string(),
  title: z.string(),
  body: z.nullable(z.string()),
  address: z.nullable(z.string()),
  at: z.string(),
  readAt: z.nullable(z.string()),
});

export type Notification = z.output<typeof notificationSchema>;

const own = { method: 'POST', access: 'signed-in', resource: 'notification' } as const;

export const listNotifications = defineOperation({
  ...own,
  path: '/api/systemManage/notification/selectList',
  summary: '调用者的通知，最新的在前',
  input: z.strictObject({
    page: pageInput,
    size: sizeInput,
  }),
  output: pageOf(notificationSchema),
});

export const readNotifications = defineOperation({
  ...own,
  path: '/api/systemManage/notification/read',
  summary: '把一条通知标为已读；带 `andOlder` 时连同更早的',
  input: z.strictObject({ id: idSchema, andOlder: z.optional(z.boolean()) }),
});
