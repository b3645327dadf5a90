import { nameOf, OPEN_PARAMETER, permissionOf, today } from '@qmc/contract';
import type { VersionedId } from '@qmc/contract';
import { notify, recordsFor, Refusal, refuseUnreached, takeStep } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { AUDIT_INVOICES, failedVerification, invoice, isRed, PAGES, PAY_FORMS } from '../../contract';
import type { Invoice } from '../../contract';
import { refuseOwn } from '../steps';

interface Batch {
  records: VersionedId[];
  reason?: string | null;
}

type Counted = Promise<{ count: number }>;

async function asAuditor(context: WriteContext, each: Invoice): Promise<void> {
  await refuseUnreached(context, invoice, AUDIT_INVOICES, each);
  refuseOwn(context, invoice, each);
}

function tellClaimant(
  context: WriteContext,
  each: Invoice,
  what: string,
  reason?: string | null,
): Promise<void> {
  return notify(context, each.claimantId ? [each.claimantId] : [], {
    level: 'warning',
    title: `${nameOf(invoice, each)}${what}`,
    body: reason ?? undefined,
    address: `${PAGES.mine}?${OPEN_PARAMETER}=${each.id}`,
  });
}

export async function approve(context: WriteContext, { records, reason }: Batch): Counted {
  const invoices = await recordsFor(context, invoice, 'approve', records);
  for (const each of invoices) {
    await asAuditor(context, each);
    if (failedVerification(each))
      throw new Refusal(
        409,
        `${nameOf(invoice, each)}的查验结果是“${String(each.labels.verification)}”，不能通过`,
      );
    await takeStep(context, invoice, 'approve', each, { note: reason });
  }
  return { count: invoices.length };
}

export async function reject(context: WriteContext, { records, reason }: Batch): Counted {
  const invoices = await recordsFor(context, invoice, 'reject', records);
  for (const each of invoices) {
    await asAuditor(context, each);
    await takeStep(context, invoice, 'reject', each, { reason, note: reason });
    await tellClaimant(context, each, '被驳回', reason);
  }
  return { count: invoices.length };
}

export async function resubmit(context: WriteContext, { records, reason }: Batch): Counted {
  const invoices = await recordsFor(context, invoice, 'resubmit', records);
  for (const each of invoices) {
    if (![each.claimantId, each.createdBy].includes(context.actor.id))
      throw new Refusal(403, `${nameOf(invoice, each)}只能由报销人重新提交`);
    await takeStep(context, invoice, 'resubmit', each, { reason: null, note: reason });
  }
  return { count: invoices.length };
}

/** A claimant may void their own, except a 红字 invoice: that would undo the reversal. */
export async function voidInvoices(context: WriteContext, { records, reason }: Batch): Counted {
  const invoices = await recordsFor(context, invoice, 'void', records);
  for (const each of invoices) {
    if (each.claimantId !== context.actor.id) await asAuditor(context, each);
    else if (isRed(each)) throw new Refusal(403, `${nameOf(invoice, each)}是红字发票，须由财务作废`);
    else await refuseUnreached(context, invoice, permissionOf(invoice, 'update'), each);
    await takeStep(context, invoice, 'void', each, { reason, note: reason });
    await tellClaimant(context, each, '已作废', reason);
  }
  return { count: invoices.length };
}

export async function verify(
  context: WriteContext,
  { records, reason, verification }: Batch & { verification: string },
): Counted {
  const invoices = await recordsFor(context, invoice, 'verify', records);
  for (const each of invoices) {
    await asAuditor(context, each);
    await takeStep(context, invoice, 'verify', each, { verification, verifiedOn: today(), note: reason });
  }
  return { count: invoices.length };
}

/** For a reversal that no later claim is large enough to absorb. */
export async function refund(context: WriteContext, { records, reason }: Batch): Counted {
  const invoices = await recordsFor(context, invoice, 'refund', records);
  for (const each of invoices) {
    await refuseUnreached(context, invoice, PAY_FORMS, each);
    refuseOwn(context, invoice, each);
    if (!isRed(each)) throw new Refusal(409, `${nameOf(invoice, each)}不是红字发票，不能登记退款`);
    await takeStep(context, invoice, 'refund', each, { paidOn: today(), note: reason });
  }
  return { count: invoices.length };
}
