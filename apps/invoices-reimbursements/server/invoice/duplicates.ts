import { formatMinute } from '@qmc/contract';
import { findRecord, Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { identityOf, invoice } from '../../contract';
import type { Invoice, Numbered } from '../../contract';
import { IDENTITY, liveInvoices } from './identity';

export interface Duplicate {
  refusal: Refusal;
  /** Undefined outside the actor's scope. */
  other: (Invoice & { deletedAt: string | null }) | undefined;
}

/** Also finds an invoice by its originals, so that typing another number over a file does not free that file. */
async function holderOf(
  context: Context,
  identities: string[],
  exceptId: string,
): Promise<string | undefined> {
  const others = liveInvoices(context).select('invoice.id').where('invoice.id', '<>', exceptId);
  const byOriginal = others
    .innerJoin('invoiceOriginal', 'invoiceOriginal.invoiceId', 'invoice.id')
    .where('invoiceOriginal.identity', 'in', identities);
  return (
    (await others.where(IDENTITY, 'in', identities).executeTakeFirst()) ??
    (await byOriginal.executeTakeFirst())
  )?.id;
}

export async function findDuplicate(
  context: Context,
  identities: string[],
  { exceptId = '', advice = '' } = {},
): Promise<Duplicate | undefined> {
  const id = identities.length > 0 ? await holderOf(context, identities, exceptId) : undefined;
  if (id === undefined) return undefined;
  const other = await findRecord(context, invoice, { id });
  const who = other?.claimantId === context.actor.id ? '您' : (other?.labels.claimantId ?? '系统');
  const state = other?.deletedAt ? '在回收站中，可以恢复' : `为“${String(other?.labels.status)}”`;
  const cause = other
    ? `发票“${other.number}”已由${who}于 ${formatMinute(other.createdAt)} 录入，现${state}`
    : '这张发票已由他人录入，不能重复录入；如有疑问请联系财务';
  const message = cause + advice;
  const refusal = new Refusal(409, message, {
    fields: [{ field: 'number', message }],
    ...(other?.deletedAt && other.allowed.delete
      ? { reason: 'in-recycle-bin', id }
      : { reason: 'duplicate' }),
  });
  return { refusal, other };
}

export async function refuseDuplicate(
  context: Context,
  typed: Numbered,
  ofOriginals: string[],
  exceptId?: string,
): Promise<void> {
  // Receipts of different kinds can share a short number, and only their codes tell them apart.
  const advice = typed.code === null && typed.number.length < 20 ? '。如果票面有发票代码，请一并填写' : '';
  const duplicate = await findDuplicate(context, [identityOf(typed), ...ofOriginals], { exceptId, advice });
  if (duplicate) throw duplicate.refusal;
}
