import { nameOf } from '@qmc/records/contract';
import type { RecordType } from '@qmc/records/contract';
import { announce, Refusal, writeRoute } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { invoice, reimbursement } from '../contract';
import type { Invoice } from '../contract';

/** Every write of this domain takes this one lock, so what a rule has read stays true until it commits. */
export const FINANCE_LOCK = 'finance';

/** No right lifts this, not even an administrator's. */
export function refusalOfOwn(
  { actor }: Context,
  type: RecordType,
  record: { claimantId: string | null },
): Refusal | undefined {
  return record.claimantId === actor.id
    ? new Refusal(403, `${nameOf(type, record)}是您自己的，须由其他人处理`)
    : undefined;
}

/** An auditor enters a 红字 invoice for its claimant, and must not then vouch for their own typing. */
export function refusalToVouch(context: Context, each: Invoice): Refusal | undefined {
  const isEntered = each.createdBy === context.actor.id;
  return (
    refusalOfOwn(context, invoice, each) ??
    (isEntered ? new Refusal(403, `${nameOf(invoice, each)}是您录入的，须由其他人处理`) : undefined)
  );
}

/** A `writeRoute` after which colleagues' open queues and lists follow. */
export const announcedRoute: typeof writeRoute = (operation, write) =>
  writeRoute(operation, async (context, input) => {
    const output = await write(context, input);
    for (const { name } of [invoice, reimbursement]) await announce(context, name);
    return output;
  });
