import type { NotificationKind } from '@qmc/contract';
import { announce, DAY, newId, scrubLine, timestamp, trustedTime } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { listSentMessages } from '../../contract';
import { shellTables } from '../tables';
import type { MessageRow } from '../tables';
import { dueAtOf, messageRoutesOf } from './choices';

const MAX_TITLE_LENGTH = 120;
const KEPT_MS = 30 * DAY;

export async function queueMessage(
  context: WriteContext,
  message: Pick<MessageRow, 'accountId' | 'channel' | 'kind' | 'title' | 'address' | 'dueAt'>,
): Promise<void> {
  await shellTables(context.db)
    .insertInto('outgoingMessage')
    .values({
      ...message,
      title: scrubLine(message.title, MAX_TITLE_LENGTH),
      id: newId(),
      at: timestamp(),
      state: 'waiting',
      attempts: 0,
    })
    .execute();
  await announce(context, listSentMessages.resource, message.accountId);
}

/** Only the title and the link leave. The body may hold amounts, reasons and whatever else was typed. */
export async function forward(
  context: WriteContext,
  accountId: string,
  { kind, title, address }: { kind: NotificationKind; title: string; address?: string },
): Promise<void> {
  for (const { channel, recipient, timings } of await messageRoutesOf(context, accountId)) {
    const timing = timings[kind];
    if (recipient !== null && timing !== 'off')
      await queueMessage(context, {
        accountId,
        channel,
        kind,
        title,
        address: address ?? null,
        dueAt: dueAtOf(timing),
      });
  }
}

export function forgetOldMessages(system: Handle): Promise<unknown> {
  return system.write(async (context) =>
    shellTables(context.db)
      .deleteFrom('outgoingMessage')
      .where('at', '<', await trustedTime(context, -KEPT_MS))
      .execute(),
  );
}
