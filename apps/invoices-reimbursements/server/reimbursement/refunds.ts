import { fenOf, formatFen, today } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import { actionRules, addRecord, getRecord, obstacle } from '@qmc/records/server';
import type { ActionPage } from '@qmc/records/server';
import { announce, invalidField, Refusal, withAllRights } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { invoice, isRed, reimbursement, sumsOf } from '../../contract';
import type { Invoice } from '../../contract';
import { loadPaidEarlier } from '../earlier-invoice/paid-earlier';
import { refusalToVouch } from '../finance-rules';
import { loadObstacles } from '../invoice/obstacles';
import { loadReversals, originalOf, reversalOf } from '../invoice/reversals';
import type { Entered } from '../invoice/reversals';
import { tablesOf } from '../tables';
import { invoicesOn } from './contents';
import { nextNumber } from './next-number';
import { refusalWhileHeld } from './restore-gap';

/** In fen: what was paid for the invoices on the original's form and has not come back. A part may have been waived. */
async function leftToRefund(context: WriteContext, blue: Entered | undefined): Promise<number> {
  if (!blue?.reimbursementId) return Infinity;
  const form = await getRecord(withAllRights(context), reimbursement, blue.reimbursementId);
  const blues = (await invoicesOn(context, form.id)).filter((each) => !isRed(each));
  const reversals = await loadReversals(context, blues);
  const returned = blues
    .flatMap((each) => reversals(each).reds)
    .filter(({ reimbursementId }) => reimbursementId !== null);
  const amounts = [
    ...blues.map(({ gross }) => fenOf(gross)),
    ...returned.map(({ gross }) => gross),
    -fenOf(form.waived),
  ];
  const left = amounts.reduce((total, fen) => total + fen);
  return Math.max(0, left);
}

/** Books money that came back as a paid form of a negative amount, so that every sum of forms takes it in. */
export async function bookRefund(
  context: WriteContext,
  red: Invoice,
  payment: { paidOn: string | null; voucherNumber?: string | null },
): Promise<string> {
  const { blue } = await reversalOf(context, red);
  const left = await leftToRefund(context, blue);
  const unpaid = Math.max(0, -fenOf(red.gross) - left);
  const { departmentId, companyId, claimantId, unitId } = red;
  const tables = tablesOf(context);
  const payee = await tables
    .selectFrom('company')
    .select(['name', 'bankName'])
    .where('id', '=', companyId)
    .executeTakeFirstOrThrow();
  const original = await tables
    .selectFrom('reimbursement')
    .select('projectId')
    .where('id', '=', blue?.reimbursementId ?? '')
    .executeTakeFirst();
  const values = {
    ...{ departmentId, companyId, claimantId, projectId: original?.projectId, ...payment },
    ...sumsOf({ invoices: [red], allowances: [], waived: formatFen(-unpaid) }),
    number: await nextNumber(context),
    purpose: `退款：红字发票 ${red.number}${unpaid > 0 ? `，其中 ${formatFen(unpaid)} 元原为自付，不退` : ''}`,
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

function loadOriginalsPaidEarlier(
  context: Context,
  invoices: readonly Invoice[],
): ReturnType<typeof loadPaidEarlier> {
  return loadPaidEarlier(context, invoices.map(originalOf));
}

async function mayRefund(page: ActionPage<typeof invoice>, each: Invoice): Promise<Refusal | undefined> {
  const name = nameOf(invoice, each);
  if (!isRed(each)) return new Refusal(409, `${name}不是红字发票，不能登记退款`);
  const { blue } = (await page.load(loadReversals))(each);
  if (blue?.status !== 'paid' && !(await page.load(loadOriginalsPaidEarlier))(originalOf(each)))
    return new Refusal(409, `${name}红冲的发票没有付过款，无款可退；请报销人把红字发票加入报销单冲抵`);
  const cause = (await page.load(loadObstacles))(each);
  return (await page.load(refusalWhileHeld)) ?? obstacle(cause && `${cause}，不能登记退款`);
}

/** For a reversal that no later claim is large enough to absorb. */
export const refundAction = actionRules(invoice, {
  refund: {
    may: (page, each) => refusalToVouch(page, each) ?? mayRefund(page, each),
    async run(context, { record, input, save }) {
      const { blue } = await reversalOf(context, record);
      const paidOn = input.paidOn ?? today();
      if (paidOn < (blue?.paidOn ?? ''))
        throw invalidField('paidOn', `退款日期不能早于原发票的付款日期 ${String(blue?.paidOn)}`);
      const reimbursementId = await bookRefund(context, record, {
        paidOn,
        voucherNumber: input.voucherNumber,
      });
      await save({ paidOn, reimbursementId });
      await announce(context, reimbursement.name);
    },
  },
});
