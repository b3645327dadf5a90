import { announce } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import type { DispatchState, RecipientOutcome } from '../../../contract';
import { outreachTables } from '../tables';
import type { Dispatch } from '../tables';

/** Reads a dispatch as it is now. The lock makes its job, a cancellation and a resumption take turns. */
export async function lockDispatch(context: WriteContext, id: string): Promise<Dispatch> {
  await context.lock(`dispatch:${id}`);
  return outreachTables(context)
    .selectFrom('dispatch')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}

export async function setState(
  context: WriteContext,
  { id, channel }: Dispatch,
  state: DispatchState,
  obstacle: string | null = null,
): Promise<void> {
  await outreachTables(context)
    .updateTable('dispatch')
    .set({ state, obstacle })
    .where('id', '=', id)
    .execute();
  await announce(context, channel);
}

/** Gives everybody with one outcome another, and counts them. */
export async function moveAll(
  context: WriteContext,
  id: string,
  from: RecipientOutcome,
  outcome: RecipientOutcome,
  detail: string | null = null,
): Promise<number> {
  const { numUpdatedRows } = await outreachTables(context)
    .updateTable('dispatchRecipient')
    .set({ outcome, detail })
    .where('dispatchId', '=', id)
    .where('outcome', '=', from)
    .executeTakeFirst();
  return Number(numUpdatedRows);
}

/** For when no worker is left that could say what became of the messages on their way. */
export async function giveUpOnUnanswered(context: WriteContext, id: string): Promise<void> {
  const detail = '发送途中本系统的服务中断，可能已经发出；为免重复，不再重发';
  await moveAll(context, id, 'sending', 'unknown', detail);
}

export async function countOutcomes(
  context: Context,
  id: string,
): Promise<Partial<Record<RecipientOutcome, number>>> {
  const rows = await outreachTables(context)
    .selectFrom('dispatchRecipient')
    .select(({ fn }) => ['outcome', fn.countAll<number>().as('count')])
    .where('dispatchId', '=', id)
    .groupBy('outcome')
    .execute();
  return Object.fromEntries(rows.map(({ outcome, count }) => [outcome, count]));
}
