import { announce, DAY, timestamp } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import type { Channel, Gateway, SendResult } from '../channel';
import { outreachTables } from '../tables';
import type { Dispatch, Recipient } from '../tables';
import { backOff, roundSize, takeTurn, waitLeft } from './pace';
import type { StoredContent } from './plan';
import { countOutcomes, lockDispatch, moveAll, setState } from './progress';
import { tellSender } from './tell';

export type Attempt = [recipient: Recipient, result: SendResult];

// Of a send to a few people, the sender has seen the end on the screen.
const WORTH_A_BELL = 50;

/** The log shows a send whose job was given up as paused. */
export async function tellOfFailure(context: WriteContext, id: string, reason: string): Promise<void> {
  const dispatch = await lockDispatch(context, id);
  if (dispatch.state !== 'sending') return;
  await announce(context, dispatch.channel);
  await tellSender(context, dispatch, 'error', '已暂停', reason);
}

export async function pause(context: WriteContext, id: string, obstacle: string): Promise<void> {
  const dispatch = await lockDispatch(context, id);
  if (dispatch.state !== 'sending') return;
  await setState(context, dispatch, 'paused', obstacle);
  await tellSender(context, dispatch, 'error', '已暂停', obstacle);
}

async function finish(context: WriteContext, dispatch: Dispatch): Promise<void> {
  await setState(context, dispatch, 'done');
  const counts = await countOutcomes(context, dispatch.id);
  const { refused = 0, unknown = 0 } = counts;
  const accepted = (counts.accepted ?? 0) + (counts.delivered ?? 0) + (counts.undelivered ?? 0);
  if (refused + unknown === 0 && accepted < WORTH_A_BELL) return;
  const body = `已受理 ${accepted}，被拒绝 ${refused}，结果未知 ${unknown}`;
  await tellSender(context, dispatch, refused + unknown > 0 ? 'warning' : 'success', '已结束', body);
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

/** Those who were put off come last, so that one full mailbox holds up nobody else. */
async function nextInLine(context: Context, id: string, count: number): Promise<Recipient[]> {
  const pending = outreachTables(context)
    .selectFrom('dispatchRecipient')
    .selectAll()
    .where('dispatchId', '=', id)
    .where('outcome', '=', 'pending')
    .limit(count);
  const untried = await pending.where('at', 'is', null).orderBy('position').execute();
  return untried.length > 0 ? untried : pending.orderBy('at').orderBy('position').execute();
}

/**
 * Marks the next few as on their way. That commits before any is handed over, so whoever finds one so marked
 * after a crash knows not to send it. Undefined once the dispatch has ended or been stopped; an empty round
 * is no end, and a number is the milliseconds to wait. With `obstacle`, it pauses instead, unless nobody is left.
 */
export async function claimRound(
  context: WriteContext,
  channel: Channel,
  gateway: Gateway,
  id: string,
  obstacle?: string,
): Promise<Recipient[] | number | undefined> {
  const dispatch = await lockDispatch(context, id);
  if (dispatch.state !== 'sending') return undefined;
  const next = await nextInLine(context, id, roundSize(channel, gateway));
  if (next.length > 0 && isOutdated(dispatch)) {
    await moveAll(context, id, 'pending', 'cancelled');
    await setState(context, dispatch, 'cancelled');
    const body = '它等了一天以上，内容可能已经过时，请重新发送。';
    await tellSender(context, dispatch, 'warning', '没发完的部分已取消', body);
    return undefined;
  }
  if (next.length === 0 || obstacle) {
    await (next.length > 0 && obstacle ? pause(context, id, obstacle) : finish(context, dispatch));
    return undefined;
  }
  const deferred = await waitLeft(context, id);
  if (deferred > 0) return deferred;
  // Before the turn is taken, which is the order of the locks after a round too.
  if (dispatch.obstacle !== null) await setState(context, dispatch, 'sending');
  const wait = await takeTurn(context, channel, gateway, next.length);
  if (wait > 0) return wait;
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
  if (result.outcome === 'deferred') return { outcome: 'pending', detail: result.detail };
  return result.outcome === 'refused' ? { outcome: 'refused', detail: result.detail } : result;
}

/** Says why the send should pause, if its provider has put it off for too long. */
export async function recordRound(
  context: WriteContext,
  channel: Channel,
  id: string,
  attempts: readonly Attempt[],
): Promise<string | undefined> {
  const dispatch = await lockDispatch(context, id);
  for (const [recipient, result] of attempts) await change(context, [recipient], changeOf(result));
  if (dispatch.state === 'cancelled') await moveAll(context, id, 'pending', 'cancelled');
  await channel.afterRound?.(context, id);
  await announce(context, dispatch.channel);
  return backOff(
    context,
    dispatch,
    attempts.map(([, result]) => result),
  );
}
