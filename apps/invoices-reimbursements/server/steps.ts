import { nameOf } from '@qmc/contract';
import type { RecordType } from '@qmc/contract';
import { announce, Refusal } from '@qmc/server-kit';
import type { Call, Context, WriteContext } from '@qmc/server-kit';
import { invoice, reimbursement } from '../contract';
import type { Invoice } from '../contract';

/** Every write of this domain takes this one lock, so what a rule has read stays true until it commits. */
export const FINANCE_LOCK = 'finance';

/** No right lifts this, not even an administrator's. */
export function refuseOwn({ actor }: Context, type: RecordType, record: { claimantId: string | null }): void {
  if (record.claimantId === actor.id)
    throw new Refusal(403, `${nameOf(type, record)}是您自己的，须由其他人处理`);
}

/** An auditor enters a 红字 invoice for its claimant, and must not then vouch for their own typing. */
export function refuseEntered({ actor }: Context, each: Invoice): void {
  if (each.createdBy === actor.id)
    throw new Refusal(403, `${nameOf(invoice, each)}是您录入的，须由其他人处理`);
}

/** A route's handler that writes, and has colleagues' open queues and lists follow. */
export function announced<Input, Output>(
  work: (context: WriteContext, input: Input) => Promise<Output>,
): (input: Input, call: Call) => Promise<Output> {
  return (input, call) =>
    call.write(async (context) => {
      const output = await work(context, input);
      for (const { name } of [invoice, reimbursement]) await announce(context, name);
      return output;
    });
}
