import { addDays, NOTIFICATION_KINDS, today } from '@qmc/contract';
import type { InputOf, NotificationKind } from '@qmc/contract';
import { accountIdOf, registered, timestamp, upsert } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { CHANNEL_NAMES, DIGEST_TIME } from '../../contract';
import type { CourierChannel, MessageRoute, MessageTiming, chooseMessageTiming } from '../../contract';
import type { Courier } from '../../services/courier';
import { shellTables } from '../tables';

export async function couriersSetUp(context: Context): Promise<Courier[]> {
  const couriers = [];
  for (const courier of registered(context.catalog, 'couriers'))
    if (await courier.isSetUp(context)) couriers.push(courier);
  return couriers.sort((a, b) => CHANNEL_NAMES.indexOf(a.channel) - CHANNEL_NAMES.indexOf(b.channel));
}

/** Linking a chat account asks for its messages. An address in a profile does not, except when the system fails. */
function usualTiming(channel: CourierChannel, kind: NotificationKind): MessageTiming {
  return channel !== 'mail' || kind === 'operations' ? 'now' : 'off';
}

export async function messageRoutesOf(context: Context, accountId: string): Promise<MessageRoute[]> {
  const routes = [];
  for (const courier of await couriersSetUp(context)) {
    const { channel } = courier;
    const chosen = await shellTables(context.db)
      .selectFrom('messageChoice')
      .selectAll()
      .where((row) => row.and({ accountId, channel }))
      .execute();
    const timings = (Object.keys(NOTIFICATION_KINDS) as NotificationKind[]).map((kind) => [
      kind,
      chosen.find((each) => each.kind === kind)?.timing ?? usualTiming(channel, kind),
    ]);
    routes.push({
      channel,
      recipient: (await courier.recipientOf(context, accountId)) ?? null,
      timings: Object.fromEntries(timings) as MessageRoute['timings'],
    });
  }
  return routes;
}

export function dueAtOf(timing: 'now' | 'digest'): string {
  const now = timestamp();
  if (timing === 'now') return now;
  const on = (day: string): string => new Date(`${day}T${DIGEST_TIME}+08:00`).toISOString();
  return on(today()) > now ? on(today()) : on(addDays(today(), 1));
}

/** The choice also holds for the messages that are waiting. */
export async function chooseTiming(
  context: WriteContext,
  { timing, ...choice }: InputOf<typeof chooseMessageTiming>,
): Promise<void> {
  const db = shellTables(context.db);
  const key = { ...choice, accountId: accountIdOf(context) };
  await upsert(db, 'messageChoice', key, { timing });
  const waiting = { ...key, state: 'waiting' } as const;
  if (timing === 'off')
    await db
      .deleteFrom('outgoingMessage')
      .where((row) => row.and(waiting))
      .execute();
  else
    await db
      .updateTable('outgoingMessage')
      .set({ dueAt: dueAtOf(timing) })
      .where((row) => row.and(waiting))
      .execute();
}
