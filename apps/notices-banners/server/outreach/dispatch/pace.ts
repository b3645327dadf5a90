import { formatDate } from '@qmc/contract';
import { MINUTE, readSetting, timestamp, upsert, writeSetting } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { CHANNELS } from '../../../contract';
import type { Channel, Gateway, SendResult } from '../channel';
import { outreachTables } from '../tables';
import type { Dispatch } from '../tables';
import { setState } from './progress';

/** After each round with a message put off. The first is none, as a new connection often helps. */
const WAIT_MINUTES = [0, 1, 2, 4, 8, 15, 30];
// So that a fast pace needs no timer of a few milliseconds.
const EARLY_MS = 1000;
const LONGEST_WAIT_MS = 31 * MINUTE;

export function roundSize({ atOnce }: Channel, { perMinute = Infinity }: Gateway): number {
  return Math.min(atOnce, Math.ceil(perMinute / 60));
}

/** Takes a turn for so many messages among all the channel's sends, on every instance. Else says how long until one. */
export async function takeTurn(
  context: WriteContext,
  { name }: Channel,
  { perMinute }: Gateway,
  count: number,
): Promise<number> {
  if (!perMinute) return 0;
  const key = `outreach:${name}:freeAt`;
  await context.lock(key);
  const now = Date.now();
  const ahead = Number((await readSetting(context.db, key)) ?? 0) - now;
  // Further ahead than any turn, it was noted before the clock was set back.
  const wait = ahead > 2 * MINUTE ? 0 : Math.max(0, ahead);
  if (wait > EARLY_MS) return wait - EARLY_MS;
  // A minute may hold one early turn and one whole round more than its share.
  await writeSetting(context.db, key, String(now + wait + (count * (MINUTE + 3 * EARLY_MS)) / perMinute));
  return 0;
}

/** In milliseconds: how long the send has yet to wait, after its provider said to try later. */
export async function waitLeft(context: Context, dispatchId: string): Promise<number> {
  const row = await outreachTables(context)
    .selectFrom('dispatchWait')
    .select('until')
    .where('dispatchId', '=', dispatchId)
    .executeTakeFirst();
  const left = row ? Date.parse(row.until) - Date.now() : 0;
  return left > LONGEST_WAIT_MS ? 0 : Math.max(0, left);
}

export async function forgetWait(context: WriteContext, dispatchId: string): Promise<void> {
  await outreachTables(context).deleteFrom('dispatchWait').where('dispatchId', '=', dispatchId).execute();
}

/** Makes the send wait if this round was put off. Says why it should pause, once waiting has not helped. */
export async function backOff(
  context: WriteContext,
  dispatch: Dispatch,
  results: readonly SendResult[],
): Promise<string | undefined> {
  const { id: dispatchId } = dispatch;
  const { provider } = CHANNELS[dispatch.channel];
  if (results.some(({ outcome }) => outcome === 'accepted')) await forgetWait(context, dispatchId);
  if (dispatch.state !== 'sending' || !results.some(({ outcome }) => outcome === 'deferred'))
    return undefined;
  const tables = outreachTables(context);
  const { strikes = 0 } =
    (await tables
      .selectFrom('dispatchWait')
      .select('strikes')
      .where('dispatchId', '=', dispatchId)
      .executeTakeFirst()) ?? {};
  const minutes = WAIT_MINUTES[strikes];
  if (minutes === undefined)
    return `${provider}一小时来一直暂时拒收，原因见“待发送”收件人的说明；可能已达到限额，请稍后继续`;
  const until = timestamp(minutes * MINUTE);
  await upsert(tables, 'dispatchWait', { dispatchId }, { strikes: strikes + 1, until });
  if (minutes > 0)
    await setState(
      context,
      dispatch,
      'sending',
      `${provider}暂时拒收，将于 ${formatDate(until, 'HH:mm:ss')} 自动重试`,
    );
  return undefined;
}
