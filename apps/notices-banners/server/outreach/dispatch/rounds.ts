import { announce, DAY, notify, timestamp } from '@qmc/server-kit';
import type { Notification, WriteContext } from '@qmc/server-kit';
import { CHANNELS } from '../../../contract';
import type { Channel, SendResult } from '../channel';
import { outreachTables } from '../tables';
import type { Dispatch, Recipient } from '../tables';
import type { StoredContent } from './plan';
import { countOutcomes, lockDispatch, moveAll, setState } from './progress';

export type Attempt = [recipient: Recipient, result: SendResult];

// Of a send to a few people, the sender has seen the end on the screen.
const WORTH_A_BELL = 50;

/** `news` follows the name of the send. */
function tell(
  context: WriteContext,
  dispatch: Dispatch,
  level: Notification['level'],
  news: string,
  body: string,
): Promise<void> {
  const { label, page } = CHANNELS[dispatch.channel];
  const title = `${label}“${dispatch.title}”${news}`;
  const address = `${page}?section=log&send=${dispatch.id}`;
  // The job acts as the sender, who would not be told of their own doing.
  const asNobody = { ...context, actor: { ...context.actor, id: null } };
  return notify(asNobody, dispatch.createdBy ? [dispatch.createdBy] : [], { level, title, body, address });
}

/** The log shows a send whose job was given up as paused. */
export async function tellOfFailure(context: WriteContext, id: string, reason: string): Promise<void> {
  const dispatch = await lockDispatch(context, id);
  if (dispatch.state !== 'sending') return;
  await announce(context, dispatch.channel);
  await tell(context, dispatch, 'error', '已暂停', reason);
}

export async function pause(context: WriteContext, id: string, obstacle: string): Promise<void> {
  const dispatch = await lockDispatch(context, id);
  if (dispatch.state !== 'sending') return;
  await setState(context, dispatch, 'paused', obstacle);
  await tell(context, dispatch, 'error', '已暂停', obstacle);
}

async function finish(context: WriteContext, dispatch: Dispatch): Promise<void> {
  await setState(context, dispatch, 'done');
  const { accepted = 0, refused = 0, unknown = 0 } = await countOutcomes(context, dispatch.id);
  if (refused + unknown === 0 && accepted < WORTH_A_BELL) return;
  const body = `已受理 ${accepted}，被拒绝 ${refused}，结果未知 ${unknown}`;
  await tell(context, dispatch, refused + unknown > 0 ? 'warning' : 'success', '已结束', body);
}

async function change(
  context: WriteContext,
  recipients: readonly Recipient[],
  to: Partial<Recipient>,
): Promise<void> {
  if (!recipients[0]) return;
  const positions = recipients.map(({ position }) => position);
  await outreachTables(context)
    .updateTable('dispatchRecipient')
    .set(to)
    .where('dispatchId', '=', recipients[0].dispatchId)
    .where('position', 'in', positions)
    .execute();
}

function isOutdated({ content, createdAt }: Dispatch): boolean {
  return createdAt < timestamp(-DAY) && (JSON.parse(content) as StoredContent).perishes === true;
}

/**
 * Marks the next few as on their way. That commits before any is handed over, so whoever finds one so marked
 * after a crash knows not to send it. Undefined once the dispatch has ended or been stopped; an empty round
 * is no end. With `obstacle`, it pauses instead, unless nobody is left.
 */
export async function claimRound(
  context: WriteContext,
  channel: Channel,
  id: string,
  obstacle?: string,
): Promise<Recipient[] | undefined> {
  const dispatch = await lockDispatch(context, id);
  if (dispatch.state !== 'sending') return undefined;
  const next = await outreachTables(context)
    .selectFrom('dispatchRecipient')
    .selectAll()
    .where('dispatchId', '=', id)
    .where('outcome', '=', 'pending')
    .orderBy('position')
    .limit(channel.atOnce)
    .execute();
  if (next.length > 0 && isOutdated(dispatch)) {
    await moveAll(context, id, 'pending', 'cancelled');
    await setState(context, dispatch, 'cancelled');
    const body = '它等了一天以上，内容可能已经过时，请重新发送。';
    await tell(context, dispatch, 'warning', '没发完的部分已取消', body);
    return undefined;
  }
  if (next.length === 0 || obstacle) {
    await (next.length > 0 && obstacle ? pause(context, id, obstacle) : finish(context, dispatch));
    return undefined;
  }
  // Somebody may have opted out since the send was queued.
  const addresses = next.map(({ address }) => address);
  const optedOut = await channel.optedOut?.(context, addresses);
  const round = next.filter(({ address }) => !optedOut?.has(address));
  const spared = next.filter((each) => !round.includes(each));
  await change(context, spared, { outcome: 'opted-out' });
  await change(context, round, { outcome: 'sending', detail: null, at: timestamp() });
  return round;
}

function changeOf(result: SendResult): Partial<Recipient> {
  if (result.outcome === 'blocked') return { outcome: 'pending', at: null };
  return result.outcome === 'refused' ? { outcome: 'refused', detail: result.detail } : result;
}

export async function recordRound(
  context: WriteContext,
  id: string,
  attempts: readonly Attempt[],
): Promise<void> {
  const dispatch = await lockDispatch(context, id);
  for (const [recipient, result] of attempts) await change(context, [recipient], changeOf(result));
  if (dispatch.state === 'cancelled') await moveAll(context, id, 'pending', 'cancelled');
  await announce(context, dispatch.channel);
}
