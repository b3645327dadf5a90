import { setTimeout as sleep } from 'node:timers/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { announce, Refusal } from '@qmc/server-kit';
import type { JobKind, RunningJob, WriteContext } from '@qmc/server-kit';
import { CHANNELS } from '../../../contract';
import type { Channel, Gateway, Message } from '../channel';
import type { Recipient } from '../tables';
import { obstacleWatch } from './obstacles';
import type { StoredContent } from './plan';
import { giveUpOnUnanswered, lockDispatch } from './progress';
import { jobKindOf } from './queue';
import { claimRound, pause, recordRound, tellOfFailure } from './rounds';
import type { Attempt } from './rounds';

// A waiting job looks up this often, to notice a cancellation.
const NAP_MS = 1000;

export function referenceOf({ dispatchId, position }: Recipient): string {
  return `${dispatchId}.${position}`;
}

function messageOf({ common }: StoredContent, recipient: Recipient): Message {
  const own = JSON.parse(recipient.ownValues) as StoredContent['common'];
  const { address, name } = recipient;
  return { reference: referenceOf(recipient), address, name, values: new Map([...common, ...own]) };
}

async function sendAll(
  job: RunningJob,
  channel: Channel,
  gateway: Gateway,
  content: StoredContent,
): Promise<void> {
  const obstacleAfter = obstacleWatch(channel);
  const claim = (): ReturnType<typeof claimRound> =>
    job.write((context) => claimRound(context, channel, gateway, job.id));
  let round = await claim();
  while (round !== undefined) {
    if (typeof round === 'number') {
      await sleep(Math.min(round, NAP_MS), undefined, { signal: job.signal });
      round = await claim();
      continue;
    }
    const attempts = await Promise.all(
      round.map(async (each): Promise<Attempt> => [each, await gateway.send(messageOf(content, each))]),
    );
    const obstacle = obstacleAfter(attempts.map(([, result]) => result));
    // An empty round waits for nothing, and a run of them would keep requests from being served.
    if (attempts.length === 0) await nextTurn();
    // A server that is being stopped still notes what it has sent, but takes no more.
    round = await job
      .settle(async (context) => {
        const exhausted = await recordRound(context, channel, job.id, attempts);
        return job.signal.aborted
          ? undefined
          : claimRound(context, channel, gateway, job.id, obstacle ?? exhausted);
      })
      .catch(async (error: unknown) => {
        // The fault may lie with the next round, which must not cost this one its answers.
        await job.settle((context) => recordRound(context, channel, job.id, attempts));
        throw error;
      });
  }
  job.signal.throwIfAborted();
}

/** What its sender has cancelled, or has yet to resume, is not for an operator to send. */
async function checkStillWanted(context: WriteContext, id: string): Promise<void> {
  const { state, channel } = await lockDispatch(context, id);
  if (state !== 'sending')
    throw new Refusal(
      409,
      `这次发送已经取消、暂停或结束，请发送人在${CHANNELS[channel].label}的发送记录中处理`,
      { en: `The send is ${state}` },
    );
  await announce(context, channel);
}

export function dispatchJob(channel: Channel): JobKind {
  return {
    kind: jobKindOf(channel),
    label: `发送${CHANNELS[channel.name].label}`,
    onFailure: tellOfFailure,
    onRetry: checkStillWanted,
    async run(job) {
      const dispatch = await job.write(async (context) => {
        const locked = await lockDispatch(context, job.id);
        await giveUpOnUnanswered(context, job.id);
        await announce(context, locked.channel);
        return locked;
      });
      if (dispatch.state !== 'sending') return;
      const content = JSON.parse(dispatch.content) as StoredContent;
      let gateway: Gateway;
      try {
        gateway = await channel.open(job, job.id, content);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await job.write((context) => pause(context, job.id, error.message));
        return;
      }
      try {
        await sendAll(job, channel, gateway, content);
      } finally {
        gateway.close();
      }
    },
  };
}
