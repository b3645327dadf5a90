import { announce, MINUTE, Refusal, timestamp } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { countOutcomes, lockDispatch } from '../dispatch/progress';
import { tellSender } from '../dispatch/tell';
import { storedAccess } from '../provider';
import { outreachTables } from '../tables';
import type { ReceiptWatch, Recipient } from '../tables';
import { ASKABLE, noteReceipt } from './receipts';
import { aliyunProvider } from './settings';

const FIRST_MS = 30_000;
/** Between passes. Carriers answer within seconds as a rule, and within three days at the latest. */
const PASS_MINUTES = [2, 10, 60, 360, 1440, 2880];
/** Each second, well within Aliyun's limit of calls. */
const AT_ONCE = 20;
// Longer than the provider's longest time-out.
const CLAIM_MS = 3 * MINUTE;
/** Later than any time. A watch that has ended stays, to remember what its sender was told. */
const NEVER = '9999';

/** New messages have gone out, so the passes begin anew. */
export async function watchReceipts(context: WriteContext, dispatchId: string): Promise<void> {
  const fresh = { dueAt: timestamp(FIRST_MS), passes: 0, position: 0 };
  await outreachTables(context)
    .insertInto('receiptWatch')
    .values({ ...fresh, dispatchId, told: 0 })
    .onConflict((conflict) => conflict.column('dispatchId').doUpdateSet(fresh))
    .execute();
}

async function endPass(
  context: WriteContext,
  watch: ReceiptWatch,
  problem: string | null,
): Promise<Partial<ReceiptWatch>> {
  const dispatch = await lockDispatch(context, watch.dispatchId);
  const {
    accepted = 0,
    unknown = 0,
    delivered = 0,
    undelivered = 0,
  } = await countOutcomes(context, dispatch.id);
  if (undelivered > watch.told)
    await tellSender(
      context,
      dispatch,
      'warning',
      `有 ${undelivered} 条没有送达`,
      `已送达 ${delivered}，还没有回执 ${accepted + unknown}`,
    );
  if (problem !== watch.problem) await announce(context, dispatch.channel);
  const minutes = accepted + unknown > 0 ? PASS_MINUTES[watch.passes] : undefined;
  return {
    problem,
    position: 0,
    passes: watch.passes + 1,
    told: undelivered,
    dueAt: minutes ? timestamp(minutes * MINUTE) : NEVER,
  };
}

/** Returns what kept it from asking, if anything did. */
async function askAbout(system: Handle, recipients: readonly Recipient[]): Promise<string | null> {
  if (recipients.length === 0) return null;
  const access = storedAccess(system, aliyunProvider);
  const outcomes = await Promise.allSettled(
    recipients.map(async (each) => noteReceipt(system, await access, each)),
  );
  const failures = outcomes.flatMap((each): unknown[] => (each.status === 'rejected' ? [each.reason] : []));
  for (const error of failures) if (!(error instanceof Refusal)) throw error;
  // One number that cannot be asked about must not hide those after it.
  return failures.length === recipients.length ? (failures[0] as Refusal).message : null;
}

export async function fetchDueReceipts(system: Handle): Promise<void> {
  const due = await outreachTables(system)
    .selectFrom('receiptWatch')
    .selectAll()
    .where('dueAt', '<=', timestamp())
    .orderBy('dueAt')
    .limit(1)
    .executeTakeFirst();
  if (!due) return;
  const { dispatchId } = due;
  // Another instance, or a new round of the send, may have moved it on.
  const move = (context: WriteContext, dueAt: string, to: Partial<ReceiptWatch>): Promise<unknown> =>
    outreachTables(context)
      .updateTable('receiptWatch')
      .set(to)
      .where((row) => row.and({ dispatchId, dueAt }))
      .returning('dispatchId')
      .executeTakeFirst();
  const claimedUntil = timestamp(CLAIM_MS);
  if (!(await system.write((context) => move(context, due.dueAt, { dueAt: claimedUntil })))) return;

  const recipients = await outreachTables(system)
    .selectFrom('dispatchRecipient')
    .selectAll()
    .where('dispatchId', '=', dispatchId)
    .where('outcome', 'in', ASKABLE)
    .where('position', '>=', due.position)
    .orderBy('position')
    .limit(AT_ONCE)
    .execute();
  const problem = await askAbout(system, recipients);
  const last = recipients[AT_ONCE - 1];
  await system.write(async (context) =>
    move(
      context,
      claimedUntil,
      last && !problem
        ? { position: last.position + 1, dueAt: timestamp() }
        : await endPass(context, due, problem),
    ),
  );
}
