import { ADMINISTRATOR_ROLE, splitIds } from '@qmc/contract';
import { announce, DAY, findAccount, MINUTE, registered, timestamp } from '@qmc/server-kit';
import type { Context, Handle, WriteContext } from '@qmc/server-kit';
import type { SelectQueryBuilder } from 'kysely';
import { listSentMessages } from '../../contract';
import type { CourierChannel } from '../../contract';
import type { Courier, Handover } from '../../services/courier';
import { ProviderFailure } from '../providers/provider';
import { publicOrigin } from '../providers/settings';
import { readSite } from '../site';
import { shellTables } from '../tables';
import type { MessageRow, ShellTables } from '../tables';
import { composeText } from './compose';

// WeCom silently drops what passes 30 a minute or 1,000 an hour for one person.
const GAP_MS = 4000;
// Longer than any provider's time-outs together.
const ANSWER_MS = 10 * MINUTE;
const RECEIPT_MS = MINUTE;
/** Between attempts that have certainly sent nothing. After the last, about a day on, a message has failed. */
const RETRY_MINUTES = [1, 2, 5, 15, 30, 60, 120, 240, 480, 480];
const IN_DOUBT = '可能已经发出；为免重复，不再重发';

async function change(
  context: WriteContext,
  messages: readonly MessageRow[],
  to: Partial<MessageRow>,
): Promise<void> {
  for (const accountId of [...new Set(messages.map((each) => each.accountId))].sort())
    await announce(context, listSentMessages.resource, accountId);
  await shellTables(context.db)
    .updateTable('outgoingMessage')
    .set(to)
    .where('id', 'in', ['', ...messages.map(({ id }) => id)])
    .execute();
}

function dueOn(
  { db }: Context,
  channel: CourierChannel,
): SelectQueryBuilder<ShellTables, 'outgoingMessage', MessageRow> {
  const all = shellTables(db).selectFrom('outgoingMessage').where('channel', '=', channel);
  const justServed = all
    .select('accountId')
    .where('triedAt', '>', timestamp(-GAP_MS))
    .where('triedAt', '<', timestamp(GAP_MS));
  return all
    .selectAll()
    .where('dueAt', '<=', timestamp())
    .where((row) => row('state', 'in', ['waiting', 'sending']).or('receiptId', 'is not', null))
    .where('accountId', 'not in', justServed)
    .orderBy('id');
}

/**
 * Takes the next thing that is due. A message is marked as on its way before it is handed over, so whoever finds it
 * so marked after a crash knows not to send it again.
 */
async function claim(context: WriteContext, channel: CourierChannel): Promise<MessageRow[]> {
  await context.lock(`messages:${channel}`);
  const first = await dueOn(context, channel).limit(1).executeTakeFirst();
  if (!first) return [];
  const { accountId, state, receiptId } = first;
  const messages = await dueOn(context, channel)
    .where((row) => row.and({ accountId, state, receiptId: receiptId ?? undefined }))
    .limit(1000)
    .execute();
  if (state === 'sending')
    await change(context, messages, { state: 'unknown', detail: `发送途中本系统的服务中断，${IN_DOUBT}` });
  else if (state === 'waiting')
    await change(context, messages, { state: 'sending', triedAt: timestamp(), dueAt: timestamp(ANSWER_MS) });
  else await change(context, messages, { dueAt: timestamp(ANSWER_MS) });
  return messages;
}

/** Only an administrator's stands in for the user's own, as whoever signs in can name any host. */
async function originOf({ db }: Context, accountId: string): Promise<string | undefined> {
  const known = await shellTables(db)
    .selectFrom('signInOrigin')
    .innerJoin('account', 'account.id', 'accountId')
    .select(['accountId', 'origin', 'roleIds'])
    .orderBy('signedInAt', 'desc')
    .execute();
  return (
    known.find((each) => each.accountId === accountId) ??
    known.find(({ roleIds }) => splitIds(roleIds).includes(ADMINISTRATOR_ROLE))
  )?.origin;
}

async function handOver(
  system: Handle,
  courier: Courier,
  accountId: string,
  messages: readonly MessageRow[],
): Promise<Handover> {
  const recipient =
    (await findAccount(system.db, { id: accountId })) && (await courier.recipientOf(system, accountId));
  if (!recipient) return { outcome: 'refused', detail: '账号已停用，或已不再使用这个渠道' };

  const site = {
    title: (await readSite(system)).title,
    origin: publicOrigin() ?? (await originOf(system, accountId)),
  };
  return courier.send(system, recipient, composeText(messages, site, courier.maxBytes));
}

function changeOf(handover: Handover, { attempts, kind }: MessageRow): Partial<MessageRow> {
  if (handover.outcome === 'accepted')
    return { state: 'sent', detail: null, receiptId: handover.receiptId, dueAt: timestamp(RECEIPT_MS) };
  const { outcome, detail } = handover;
  if (outcome === 'unknown')
    return { state: 'unknown', detail: detail.endsWith(IN_DOUBT) ? detail : `${detail}，${IN_DOUBT}` };
  const minutes = outcome === 'refused' || kind === 'test' ? undefined : RETRY_MINUTES[attempts];
  return minutes === undefined
    ? { state: 'failed', detail }
    : { state: 'waiting', detail, attempts: attempts + 1, dueAt: timestamp(minutes * MINUTE) };
}

async function send(
  system: Handle,
  courier: Courier,
  accountId: string,
  messages: readonly MessageRow[],
): Promise<void> {
  const handover = await handOver(system, courier, accountId, messages);
  await system.write(async (context) => {
    for (const message of messages) await change(context, [message], changeOf(handover, message));
  });
}

async function fetchReceipt(
  system: Handle,
  courier: Courier,
  { receiptId, triedAt }: MessageRow,
  messages: readonly MessageRow[],
): Promise<void> {
  let to: Partial<MessageRow>;
  try {
    const detail = await courier.failureOf?.(String(receiptId));
    to = { receiptId: null, detail: detail ?? null, ...(detail && { state: 'failed' }) };
  } catch (error) {
    if (!(error instanceof ProviderFailure)) throw error;
    // DingTalk keeps its results for a day.
    to = {
      detail: `查不到送达结果：${error.message}`,
      ...(String(triedAt) < timestamp(-DAY) && { receiptId: null }),
    };
  }
  await system.write((context) => change(context, messages, to));
}

/** A task for each channel, so that a provider that hangs holds up no other. */
export function deliverOver(channel: CourierChannel): (system: Handle, signal: AbortSignal) => Promise<void> {
  return async (system, signal) => {
    const courier = registered(system.catalog, 'couriers').find((each) => each.channel === channel);
    if (!courier || !(await courier.isSetUp(system))) return;
    while (!signal.aborted && (await dueOn(system, channel).limit(1).executeTakeFirst())) {
      const messages = await system.write((context) => claim(context, channel));
      const [first] = messages;
      if (first?.state === 'waiting') await send(system, courier, first.accountId, messages);
      if (first?.state === 'sent') await fetchReceipt(system, courier, first, messages);
    }
  };
}
