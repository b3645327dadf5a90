import { ADMINISTRATOR_ROLE, splitIds } from '@qmc/contract';
import type { NotificationKind } from '@qmc/contract';
import { DAY, newId, timestamp } from '@qmc/database';
import { loadRoles } from '../access/rights';
import { registered } from '../core/catalog';
import { trustedTime } from '../core/clock';
import type { Context, WriteContext } from '../core/context';
import { announce } from './topics';

export const NOTIFICATION_TOPIC = 'notification';
const KEPT_MS = 90 * DAY;

export interface Notification {
  level: 'info' | 'success' | 'warning' | 'error';
  /** `result`, unless given. */
  kind?: NotificationKind;
  /** It may leave the console by mail or chat, so amounts, reasons and the like belong in the body. */
  title: string;
  body?: string;
  /** The page of the console that it is about. */
  address?: string;
}

/** The active accounts that hold a permission, whatever its data scope. */
export async function holdersOf({ db }: Context, permission: string): Promise<string[]> {
  const granting = (await loadRoles(db))
    .filter(({ id, permissions }) => id === ADMINISTRATOR_ROLE || permissions.includes(permission))
    .map(({ id }) => id);
  const accounts = await db
    .selectFrom('account')
    .select(['id', 'roleIds'])
    .where('deletedAt', 'is', null)
    .where('status', '=', 'active')
    .execute();
  return accounts
    .filter(({ roleIds }) => splitIds(roleIds).some((id) => granting.includes(id)))
    .map(({ id }) => id);
}

/** Rings these accounts' bells if the transaction commits. Nobody is told of their own doing. */
export async function notify(
  context: WriteContext,
  accountIds: readonly string[],
  { kind = 'result', ...notification }: Notification,
): Promise<void> {
  const { db, actor } = context;
  const keptFrom = await trustedTime(context, -KEPT_MS);
  // Sorted, so that two transactions take the accounts' rows in one order.
  for (const accountId of [...new Set(accountIds)].filter((id) => id !== actor.id).sort()) {
    await announce(context, NOTIFICATION_TOPIC, accountId);
    await db
      .deleteFrom('notification')
      .where('accountId', '=', accountId)
      .where('at', '<', keptFrom)
      .execute();
    await db
      .insertInto('notification')
      .values({ ...notification, id: newId(), accountId, at: timestamp() })
      .execute();
    for (const forward of registered(context.catalog, 'onNotify'))
      await forward(context, accountId, { ...notification, kind });
  }
}

declare module '../core/module' {
  interface Feature {
    /** Runs in the transaction that rings a bell. It must not wait for anything outside. */
    onNotify?(
      context: WriteContext,
      accountId: string,
      notification: Notification & { kind: NotificationKind },
    ): Promise<void>;
  }
}
