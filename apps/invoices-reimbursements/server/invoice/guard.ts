import { nameOf } from '@qmc/records/contract';
import type { Attempt, RecordGuard } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Actor } from '@qmc/server-kit';
import { AUDIT_INVOICES, invoice } from '../../contract';
import { FINANCE_LOCK } from '../finance-rules';

const { options } = invoice.fields.status;

function veto(actor: Actor, { before, after, action = 'update' }: Attempt): Refusal | undefined {
  if (!before || Object.hasOwn(invoice.actions, action)) return undefined;
  const name = nameOf(invoice, before);
  const status = before.status as keyof typeof options;
  const isOpen = status === 'pending' || status === 'rejected';
  const moves = Boolean(before.deletedAt) !== Boolean(after.deletedAt);
  // An auditor who could also edit would be approving their own figures.
  const auditorMay = (moves || action === 'attach') && actor.grants.has(AUDIT_INVOICES);
  if (before.createdBy !== actor.id && !auditorMay) return new Refusal(403, `${name}只能由录入人修改或删除`);

  const frozen = (verb: string): Refusal => new Refusal(409, `${name}现为“${options[status]}”，不能${verb}`);
  if (action === 'attach') return status === 'paid' || status === 'void' ? frozen('添加文件') : undefined;
  if (!moves) return isOpen ? undefined : frozen('修改');
  if (status === 'void' || !after.deletedAt) return undefined;
  if (before.reversesNumber !== null)
    return new Refusal(409, `${name}是红字发票，不能删除；录错了请让财务作废`);
  return isOpen ? undefined : frozen('删除');
}

export const invoiceGuard: RecordGuard = {
  type: invoice,
  lock: FINANCE_LOCK,
  load: ({ actor }) => Promise.resolve((attempt) => veto(actor, attempt)),
};
