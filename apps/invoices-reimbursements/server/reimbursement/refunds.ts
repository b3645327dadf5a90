import { nameOf, today } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { addRecord, recordsFor, Refusal, takeStep, withAllRights } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { invoice, isRed, PAY_FORMS, reimbursement, sumsOf } from '../../contract';
import type { Invoice, invoiceSteps } from '../../contract';
import { obstacleToInvoice } from '../invoice/obstacles';
import { loadReversals } from '../invoice/reversals';
import { refuseEntered, refuseOwn } from '../steps';
import { tablesOf } from '../tables';
import { nextNumber } from './next-number';

/** Books money that came back as a paid form of a negative amount, so that every sum of forms takes it in. */
export async function bookRefund(
  context: WriteContext,
  red: Invoice,
  paidOn: string | null,
): Promise<string> {
  const { departmentId, companyId, claimantId, unitId } = red;
  const tables = tablesOf(context);
  const payee = await tables
    .selectFrom('company')
    .select(['name', 'bankName'])
    .where('id', '=', companyId)
    .executeTakeFirstOrThrow();
  const values = {
    ...{ departmentId, companyId, claimantId, paidOn },
    ...sumsOf({ invoices: [red], allowances: [] }),
    number: await nextNumber(context),
    purpose: `退款：红字发票 ${red.number}`,
    payeeName: payee.name.slice(0, reimbursement.fields.payeeName.max),
    payeeBank: payee.bankName ?? '—',
    status: 'paid',
  };
  const { id } = await addRecord(withAllRights(context), reimbursement, values, { unitId });
  await tables
    .insertInto('claimedInvoice')
    .values({ reimbursementId: id, invoiceId: red.id, live: 1 })
    .execute();
  return id;
}

/** For a reversal that no later claim is large enough to absorb. */
export async function refund(
  context: WriteContext,
  { records, reason }: InputOf<typeof invoiceSteps.refund>,
): Promise<{ count: number }> {
  const invoices = await recordsFor(context, invoice, 'refund', records, PAY_FORMS);
  const reversalOf = await loadReversals(context, invoices);
  for (const each of invoices) {
    refuseOwn(context, invoice, each);
    refuseEntered(context, each);
    const reversal = reversalOf(each);
    const name = nameOf(invoice, each);
    if (!isRed(each)) throw new Refusal(409, `${name}不是红字发票，不能登记退款`);
    if (reversal.blue?.status !== 'paid')
      throw new Refusal(409, `${name}红冲的发票没有付过款，无款可退；请报销人把红字发票加入报销单冲抵`);
    const obstacle = obstacleToInvoice(each, reversal);
    if (obstacle) throw new Refusal(409, `${obstacle}，不能登记退款`);
    const paidOn = today();
    const reimbursementId = await bookRefund(context, each, paidOn);
    await takeStep(context, invoice, 'refund', each, { paidOn, reimbursementId, note: reason });
  }
  return { count: invoices.length };
}
