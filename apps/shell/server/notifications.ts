import { DEFAULT_PAGE_SIZE } from '@qmc/contract';
import { accountIdOf, announce, NOTIFICATION_TOPIC, route, timestamp } from '@qmc/server-kit';
import type { Call, Route } from '@qmc/server-kit';
import { listNotifications, readNotifications } from '../contract';

const OWN = { refuses: 'narrow-tokens' } as const;

export async function countNotifications(call: Call, which: 'all' | 'unread'): Promise<number> {
  const { count } = await call.db
    .selectFrom('notification')
    .select((row) => row.fn.countAll<number>().as('count'))
    .where('accountId', '=', accountIdOf(call))
    .$if(which === 'unread', (query) => query.where('readAt', 'is', null))
    .executeTakeFirstOrThrow();
  return count;
}

export const notificationRoutes: Route[] = [
  route(
    listNotifications,
    async ({ page = 0, size = DEFAULT_PAGE_SIZE }, call) => ({
      content: await call.db
        .selectFrom('notification')
        .selectAll()
        .where('accountId', '=', accountIdOf(call))
        .orderBy('id', 'desc')
        .limit(size)
        .offset(page * size)
        .execute(),
      totalElements: await countNotifications(call, 'all'),
    }),
    OWN,
  ),
  // "All" means all that the user has seen: one that arrives meanwhile stays unread.
  route(
    readNotifications,
    ({ id, andOlder }, call) =>
      call.write(async (context) => {
        await announce(context, NOTIFICATION_TOPIC, accountIdOf(call));
        await context.db
          .updateTable('notification')
          .set({ readAt: timestamp() })
          .where('accountId', '=', accountIdOf(call))
          .where('id', andOlder ? '<=' : '=', id)
          .where('readAt', 'is', null)
          .execute();
      }),
    OWN,
  ),
];
