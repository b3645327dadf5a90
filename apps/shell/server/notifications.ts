import type { InputOf } from '@qmc/contract';
import {
  accountIdOf,
  announce,
  countRows,
  NOTIFICATION_TOPIC,
  readPage,
  route,
  timestamp,
  writeRoute,
} from '@qmc/server-kit';
import type { Call, Route, Tables, WriteContext } from '@qmc/server-kit';
import type { SelectQueryBuilder } from 'kysely';
import { listNotifications, readNotifications } from '../contract';

const OWN = { refuses: 'narrow-tokens' } as const;

function ownRows(call: Call): SelectQueryBuilder<Tables, 'notification', object> {
  return call.db.selectFrom('notification').where('accountId', '=', accountIdOf(call));
}

export function countUnread(call: Call): Promise<number> {
  return countRows(ownRows(call).where('readAt', 'is', null));
}

/** "All" means all that the user has seen: one that arrives meanwhile stays unread. */
async function markRead(
  context: WriteContext,
  { id, andOlder }: InputOf<typeof readNotifications>,
): Promise<void> {
  await announce(context, NOTIFICATION_TOPIC, accountIdOf(context));
  await context.db
    .updateTable('notification')
    .set({ readAt: timestamp() })
    .where('accountId', '=', accountIdOf(context))
    .where('id', andOlder ? '<=' : '=', id)
    .where('readAt', 'is', null)
    .execute();
}

export const notificationRoutes: Route[] = [
  route(
    listNotifications,
    (paging, call) => readPage(ownRows(call).selectAll().orderBy('id', 'desc'), paging),
    OWN,
  ),

  writeRoute(readNotifications, markRead, OWN),
];
