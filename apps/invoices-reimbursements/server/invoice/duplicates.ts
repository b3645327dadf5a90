import { fenOf, formatMinute } from '@qmc/contract';
import { findRecord } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { identityOf, invoice, mayBeOne, tailOf } from '../../contract';
import type { Invoice, Numbered, Original } from '../../contract';
import { loadPaidEarlier } from '../earlier-invoice/paid-earlier';
import { readingsOf } from '../originals/read-values';
import { identitiesOf } from '../originals/store';
import { IDENTITY, liveInvoices, TAIL } from '../identity';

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

type Face = Numbered & Pick<Invoice, 'issueDate' | 'gross'>;

/**
 * The same receipt, entered with a code where this has none, or the other way round. Either the date or the amount
 * is enough: a 定额发票 prints no date, and a taxi fare may be typed with or without its surcharge.
 */
export async function twinsOf(
  context: Context,
  face: Face,
  exceptId: string,
): Promise<{ id: string; deletedAt: string | null }[]> {
  const namesakes = await liveInvoices(context)
    .select(['id', 'code', 'number', 'issueDate', 'gross', 'deletedAt'])
    .where(TAIL, '=', tailOf(face))
    .where('id', '<>', exceptId)
    .execute();
  return namesakes.filter(
    (other) =>
      mayBeOne(face, other) && (other.issueDate === face.issueDate || other.gross === fenOf(face.gross)),
  );
}

async function describe(context: Context, id: string, advice = ''): Promise<Duplicate> {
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

function facesOf(originals: readonly Original[]): Numbered[] {
  return readingsOf(originals).flatMap(({ code, number, issueDate, gross }) =>
    number ? { code, number, issueDate: issueDate ?? undefined, gross: gross ?? undefined } : [],
  );
}

async function refusalIfPaidEarlier(context: Context, faces: Numbered[]): Promise<Refusal | undefined> {
  const paid = faces.map(await loadPaidEarlier(context, faces)).find(Boolean);
  const message = `${String(paid)}，不能再次报销`;
  return paid
    ? new Refusal(409, message, { reason: 'duplicate', fields: [{ field: 'number', message }] })
    : undefined;
}

export async function findDuplicate(
  context: Context,
  originals: readonly Original[],
): Promise<Duplicate | undefined> {
  const identities = identitiesOf(originals);
  const id = identities.length > 0 ? await holderOf(context, identities, '') : undefined;
  if (id !== undefined) return describe(context, id);
  const refusal = await refusalIfPaidEarlier(context, facesOf(originals));
  return refusal && { refusal, other: undefined };
}

function adviceOn({ code, number }: Numbered, isTwin: boolean): string {
  if (code === null && number.length < 20) return '。如果这确是另一张票据，请填写票面上的发票代码';
  return isTwin ? '。那一张没有填发票代码；如果这确是另一张票据，请财务先用“核对重复”为它补上代码' : '';
}

export async function refuseDuplicate(
  context: Context,
  typed: Face,
  originals: readonly Original[],
  exceptId = '',
): Promise<void> {
  const paid = await refusalIfPaidEarlier(context, [typed, ...facesOf(originals)]);
  if (paid) throw paid;
  const holder = await holderOf(context, [identityOf(typed), ...identitiesOf(originals)], exceptId);
  const id = holder ?? (await twinsOf(context, typed, exceptId))[0]?.id;
  if (id !== undefined) throw (await describe(context, id, adviceOn(typed, holder === undefined))).refusal;
}
