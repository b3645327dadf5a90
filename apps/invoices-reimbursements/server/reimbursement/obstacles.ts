import { nameOf } from '@qmc/contract';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { failedVerification, identityOf, invoice, reimbursement } from '../../contract';
import type { Invoice, Reimbursement } from '../../contract';
import { IDENTITY, liveInvoices, REVERSED } from '../invoice/identity';
import { invoicesOn } from './contents';

type FormState = { id: string | null; status: string | null; listedOn: string | null };

/** Whether another form may be relied on to set off the 红字 invoices that it holds. */
export type Reliance = (other: FormState) => boolean;

const underWay: Reliance = ({ status }) => ['submitted', 'endorsed', 'approved'].includes(status ?? '');

/** At payment, a form that could still be withdrawn or rejected is not enough. */
export function paidWith(batch: readonly { id: string }[]): Reliance {
  return (other) => other.listedOn !== null || batch.some(({ id }) => id === other.id);
}

/**
 * A 红字 invoice that must be set against this form: one that reverses an invoice on it, or one of the claimant's
 * that was paid already. Without the second, the invoice issued in its place would be paid on top.
 */
async function missingReversal(
  context: Context,
  form: Reimbursement,
  invoices: readonly Invoice[],
  reliesOn: Reliance,
): Promise<string | undefined> {
  const unsettled = liveInvoices(context)
    .leftJoin('reimbursement', 'reimbursement.id', 'invoice.reimbursementId')
    .select([
      'invoice.number',
      'invoice.reversesNumber',
      'invoice.status as ownStatus',
      'reimbursement.id',
      'reimbursement.status',
      'reimbursement.listedOn',
      'reimbursement.number as formNumber',
      REVERSED.as('reversed'),
    ])
    .where('invoice.reversesNumber', 'is not', null)
    .where('invoice.status', '<>', 'paid')
    .where('invoice.id', 'not in', ['', ...invoices.map(({ id }) => id)]);
  const ofThese = await unsettled.where(REVERSED, 'in', ['', ...invoices.map(identityOf)]).execute();
  const own = await unsettled
    .where('invoice.claimantId', '=', form.claimantId)
    .where('invoice.companyId', '=', form.companyId)
    .execute();
  const paid = await liveInvoices(context)
    .innerJoin('reimbursement', 'reimbursement.id', 'invoice.reimbursementId')
    .select(IDENTITY.as('identity'))
    .where(IDENTITY, 'in', ['', ...own.map(({ reversed }) => reversed)])
    .where((row) => row('reimbursement.status', '=', 'paid').or('reimbursement.listedOn', 'is not', null))
    .execute();
  const name = (red: { number: string }): string => `红字发票“${red.number}”`;
  const [onThis] = ofThese;
  const red =
    onThis ?? own.find((each) => !reliesOn(each) && paid.some(({ identity }) => identity === each.reversed));
  if (!red) return undefined;
  const cause = `${onThis ? '' : '已报销的'}发票“${String(red.reversesNumber)}”已被红冲`;
  if (!onThis && underWay(red))
    return `${cause}，须先付或同时付含有${name(red)}的报销单“${String(red.formNumber)}”`;
  return `${cause}，${name(red)}${['pending', 'rejected'].includes(red.ownStatus) ? '审核通过后' : ''}须加入这张报销单`;
}

/** Why a form may not go on towards payment, as things stand now. */
export async function obstacleOf(
  context: Context,
  form: Reimbursement,
  invoices: readonly Invoice[],
  reliesOn = underWay,
): Promise<string | undefined> {
  const failed = invoices.find(failedVerification);
  if (failed) return `${nameOf(invoice, failed)}的查验结果是“${String(failed.labels.verification)}”`;
  return missingReversal(context, form, invoices, reliesOn);
}

export async function refuseObstructed(
  context: Context,
  form: Reimbursement,
  verb: string,
  reliesOn?: Reliance,
): Promise<void> {
  const obstacle = await obstacleOf(context, form, await invoicesOn(context, form.id), reliesOn);
  if (obstacle) throw new Refusal(409, `${nameOf(reimbursement, form)}不能${verb}：${obstacle}`);
}
