import type { FieldValue } from '@qmc/contract';
import { nameOf, startsFrom } from '@qmc/records/contract';
import type { RecordGuard } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Actor } from '@qmc/server-kit';
import { APPROVE_FORMS, PAY_FORMS, reimbursement } from '../../contract';
import { FINANCE_LOCK } from '../finance-rules';

const { options } = reimbursement.fields.status;

/** Only its claimant changes a form, and only before approval. Finance may bin one that was left behind. */
export function refusalToChange(
  actor: Actor,
  form: Partial<Record<'claimantId' | 'status', FieldValue>>,
  verb: '修改' | '删除',
): Refusal | undefined {
  const name = nameOf(reimbursement, form);
  const status = form.status as keyof typeof options;
  if (form.claimantId !== actor.id && !(verb === '删除' && actor.grants.has(APPROVE_FORMS)))
    return new Refusal(403, `${name}只能由报销人${verb}`);
  if (startsFrom(reimbursement, 'submit', form)) return undefined;
  const way = startsFrom(reimbursement, 'withdraw', form) ? '，请先撤回' : '';
  return new Refusal(409, `${name}现为“${options[status]}”，不能${verb}${way}`);
}

export const reimbursementGuard: RecordGuard = {
  type: reimbursement,
  lock: FINANCE_LOCK,
  load: ({ actor }) =>
    Promise.resolve(({ before, after, action = 'update' }) => {
      if (!before || Object.hasOwn(reimbursement.actions, action)) return undefined;
      // The bank's receipt.
      const isPayable = before.status === 'approved' || before.status === 'paid';
      if (action === 'attach' && isPayable && actor.grants.has(PAY_FORMS)) return undefined;
      return refusalToChange(
        actor,
        before,
        Boolean(before.deletedAt) === Boolean(after.deletedAt) ? '修改' : '删除',
      );
    }),
};
