import { createHash } from 'node:crypto';
import { Refusal } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import type { Channel } from '../channel';
import { notReady } from '../provider';
import { sendableOf } from './plan';
import type { Plan } from './plan';
import { earlierDispatch, queueDispatch } from './queue';

/** A user's confirmed send. `also` runs in the transaction that queues it. */
export async function submit(
  handle: Handle,
  channel: Channel,
  { requestKey, expected, ...draft }: { requestKey: string; expected?: number },
  plan: () => Promise<Plan>,
  also?: (context: WriteContext, id: string, plan: Plan) => Promise<void>,
): Promise<{ id: string }> {
  const request = {
    key: `${String(handle.actor.id)} ${channel.name} ${requestKey}`,
    fingerprint: createHash('sha256').update(JSON.stringify(draft)).digest('hex'),
  };
  // Before all else, as a repeat must get its answer even if the same request would now be refused.
  const earlier = await earlierDispatch(handle, request);
  if (earlier) return { id: earlier };
  const readiness = await channel.readiness(handle);
  if (readiness !== 'ready') throw notReady(channel.name, readiness);
  const planned = await plan();
  // Its twin may have been queued meanwhile, and be what has changed the plan.
  const twin = await earlierDispatch(handle, request);
  if (twin) return { id: twin };
  const { length } = sendableOf(planned);
  if (expected !== undefined && expected !== length)
    throw new Refusal(409, `核对之后名单有变化，可发送的从 ${expected} 个变成了 ${length} 个，请重新核对`);
  const { id } = await handle.write(async (context) => {
    const queued = await queueDispatch(context, planned, request);
    if (queued.isNew) await also?.(context, queued.id, planned);
    return queued;
  });
  handle.wakeJobs();
  return { id };
}
