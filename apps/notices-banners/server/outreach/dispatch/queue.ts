import {
  announce,
  audit,
  foldForSearch,
  insertMany,
  newId,
  queueJob,
  Refusal,
  timestamp,
} from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { CHANNELS, fillVariables } from '../../../contract';
import type { Channel } from '../channel';
import { outreachTables } from '../tables';
import type { Recipient } from '../tables';
import { sendableOf } from './plan';
import type { Plan } from './plan';

/** A kind for each channel, so that an urgent SMS does not wait for long mailings. */
export const jobKindOf = ({ name }: Channel): string => `outreach-${name}`;

/** What makes a repeat harmless. */
export interface DispatchRequest {
  /** No two dispatches have the same. */
  key: string;
  fingerprint: string;
}

/** The dispatch that this request has queued before, if any. */
export async function earlierDispatch(
  context: Context,
  { key, fingerprint }: DispatchRequest,
): Promise<string | undefined> {
  const earlier = await outreachTables(context)
    .selectFrom('dispatch')
    .select(['id', 'fingerprint', 'title'])
    .where('requestKey', '=', key)
    .executeTakeFirst();
  if (earlier && earlier.fingerprint !== fingerprint) {
    const message = `上一次提交的“${earlier.title}”已经开始发送，之后的改动没有发出；请先查看发送记录`;
    throw new Refusal(409, message, { reason: 'duplicate' });
  }
  return earlier?.id;
}

/**
 * Stores a plan and queues its job; call `wakeJobs` once the transaction has committed. A repeated request
 * gets the first one's id, and nothing more is sent.
 */
export async function queueDispatch(
  context: WriteContext,
  plan: Plan,
  request: DispatchRequest,
): Promise<{ id: string; isNew: boolean }> {
  await context.lock(`dispatch-request:${request.key}`);
  const earlier = await earlierDispatch(context, request);
  if (earlier) return { id: earlier, isNew: false };

  const { channel, content, origins, recipients } = plan;
  const { label, address } = CHANNELS[channel.name];
  const { length: count } = sendableOf(plan);
  if (count === 0) throw new Refusal(422, `没有可以发送的${address}，请检查收件人`);
  const id = newId();
  const title = fillVariables(content.title, new Map(content.common));
  await outreachTables(context)
    .insertInto('dispatch')
    .values({
      id,
      channel: channel.name,
      requestKey: request.key,
      fingerprint: request.fingerprint,
      title,
      searchText: foldForSearch(title),
      origins,
      content: JSON.stringify(content),
      state: 'sending',
      obstacle: null,
      unitId: context.actor.unitId,
      createdBy: context.actor.id,
      createdAt: timestamp(),
    })
    .execute();
  const rows = recipients.map(
    ({ entry, outcome, reason, own, billed }, position) =>
      ({
        dispatchId: id,
        position,
        address: entry.address,
        name: entry.name,
        source: entry.record?.source ?? null,
        sourceId: entry.record?.id ?? null,
        ownValues: JSON.stringify(own),
        billed,
        outcome,
        detail: outcome === 'invalid' ? reason : null,
        receiptId: null,
        at: null,
      }) satisfies Recipient,
  );
  await insertMany(context.db, 'dispatchRecipient', rows);
  await queueJob(context, jobKindOf(channel), id);
  const summary = `提交${label}“${title}”，发给 ${count} 个${address}（${origins}）`;
  await audit(context, { action: 'send', resource: channel.name, recordId: id, summary });
  await announce(context, channel.name);
  return { id, isNew: true };
}
