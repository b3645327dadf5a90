import { audit, queueJob, Refusal } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { CHANNELS } from '../../../contract';
import type { RecipientOutcome } from '../../../contract';
import type { Channel } from '../channel';
import { notReady } from '../provider';
import { outreachTables } from '../tables';
import { getControllable } from './log';
import type { Logged } from './log';
import { forgetWait } from './pace';
import { giveUpOnUnanswered, lockDispatch, moveAll, setState } from './progress';
import { jobKindOf } from './queue';
import { mayIdentify } from './recipient-search';

async function claim(context: WriteContext, channel: Channel, id: string): Promise<Logged> {
  await getControllable(context, channel, id);
  await lockDispatch(context, id);
  // Again, as its job may have moved on while the lock was awaited.
  return getControllable(context, channel, id);
}

const nameOf = ({ channel, title }: Logged): string => `${CHANNELS[channel].label}“${title}”`;

/** Messages that are on their way cannot be called back: their job still notes what became of them. */
export async function cancelDispatch(context: WriteContext, channel: Channel, id: string): Promise<void> {
  const dispatch = await claim(context, channel, id);
  if (dispatch.state === 'cancelled') return;
  if (dispatch.state === 'done') throw new Refusal(409, '这次发送已经结束，不能取消');
  if (dispatch.failure !== null) await giveUpOnUnanswered(context, id);
  const count = await moveAll(context, id, 'pending', 'cancelled');
  await setState(context, dispatch, 'cancelled');
  const summary = `取消${nameOf(dispatch)}，${count} 个收件人不再发送`;
  await audit(context, { action: 'cancel', resource: channel.name, recordId: id, summary });
}

/** Nobody writes to people whom they may not view, not even in a colleague's words. */
async function refuseStrangers(
  context: WriteContext,
  id: string,
  outcomes: RecipientOutcome[],
): Promise<void> {
  const stranger = await outreachTables(context)
    .selectFrom('dispatchRecipient')
    .innerJoin('dispatch', 'dispatch.id', 'dispatchRecipient.dispatchId')
    .select('position')
    .where('dispatchId', '=', id)
    .where('outcome', 'in', outcomes)
    .where((row) => row.not(mayIdentify(context)))
    .executeTakeFirst();
  if (stranger) throw new Refusal(403, '其中有您无权查看的收件人，请交给发送人或有权限的同事继续发送');
}

/** Only those who have certainly got nothing are sent to, so a repeat of this is harmless. */
export async function resumeDispatch(
  handle: Handle,
  channel: Channel,
  { id, refused = false }: { id: string; refused?: boolean },
): Promise<void> {
  const readiness = await channel.readiness(handle);
  await handle.write(async (context) => {
    const dispatch = await claim(context, channel, id);
    if (dispatch.state === 'sending' && dispatch.failure === null) return;
    if (dispatch.state === 'cancelled') throw new Refusal(409, '这次发送已经取消，不能继续');
    if (readiness !== 'ready') throw notReady(channel.name, readiness);
    await refuseStrangers(context, id, refused ? ['pending', 'refused'] : ['pending']);
    const again = refused ? await moveAll(context, id, 'refused', 'pending') : 0;
    if (dispatch.state === 'done' && again === 0)
      throw new Refusal(409, '这次发送已经结束，没有可以再发的收件人');
    await forgetWait(context, id);
    await queueJob(context, jobKindOf(channel), id);
    await setState(context, dispatch, 'sending');
    const summary = `继续发送${nameOf(dispatch)}${again > 0 ? `，重发被拒绝的 ${again} 个` : ''}`;
    await audit(context, { action: 'send', resource: channel.name, recordId: id, summary });
  });
  handle.wakeJobs();
}
