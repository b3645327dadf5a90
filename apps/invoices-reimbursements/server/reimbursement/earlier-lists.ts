import { today } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { invoice, mayBeOne, reimbursement, tailOf } from '../../contract';
import type { Invoice, Reimbursement } from '../../contract';
import { TAIL } from '../identity';
import { tablesOf } from '../tables';

/**
 * Says when a form, or an invoice of it on another form, was last on a payment list. A rejection, a new form and
 * voiding an invoice to enter it again all leave the bank's copy as it was, so the history is asked.
 */
export async function earlierListing(
  context: Context,
  form: Reimbursement,
  invoices: readonly Invoice[],
): Promise<string | undefined> {
  const tables = tablesOf(context);
  const releases = await tables
    .selectFrom('invoice')
    .innerJoin('recordHistory', 'recordHistory.recordId', 'invoice.id')
    .select(['code', 'number', 'at', 'note as formNumber'])
    .where('resource', '=', invoice.name)
    .where('action', '=', 'release')
    .where(TAIL, 'in', ['', ...invoices.map(tailOf)])
    .execute();
  const left = releases.filter((release) => invoices.some((each) => mayBeOne(each, release)));
  const listings = await tables
    .selectFrom('reimbursement')
    .innerJoin('recordHistory', 'recordHistory.recordId', 'reimbursement.id')
    .select(['number', 'at'])
    .where('resource', '=', reimbursement.name)
    .where('action', '=', 'list')
    .where('number', 'in', [form.number, ...left.map(({ formNumber }) => formNumber)])
    .orderBy('at', 'desc')
    .execute();
  for (const { number, at } of listings) {
    const listed = `${today(new Date(at))} 已导出过`;
    if (number === form.number) return `${listed}付款清单，请勿重复付款`;
    const held = left.find((release) => release.formNumber === number && release.at >= at);
    if (held) return `发票“${held.number}”随报销单“${String(number)}”于 ${listed}付款清单，请勿重复付款`;
  }
  return undefined;
}
