import { fenOf } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import { obstacle } from '@qmc/records/server';
import type { ActionPage } from '@qmc/records/server';
import type { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { reimbursement } from '../../contract';
import type { Reimbursement } from '../../contract';
import { loadPaidEarlier } from '../earlier-invoice/paid-earlier';
import { loadObstacles } from '../invoice/obstacles';
import { enteredInvoices, loadReversals, originalOf } from '../invoice/reversals';
import type { Entered } from '../invoice/reversals';
import { invoicesOn } from './contents';

/** Whether the other form that holds a 红字 invoice may be relied on to set it off. */
export type Reliance = (red: Entered) => boolean;

const underWay: Reliance = ({ formStatus }) =>
  ['submitted', 'endorsed', 'escalated', 'approved'].includes(formStatus ?? '');

/** At payment, a form that could still be withdrawn or rejected is not enough. */
export function paidWith(batch: readonly { id: string }[]): Reliance {
  return (red) => red.listedOn !== null || batch.some(({ id }) => id === red.reimbursementId);
}

/** Those of the claimants' 红字 invoices that reverse one which is paid, or may be, for each form. */
async function loadRedsOfPaid(
  context: Context,
  forms: readonly Reimbursement[],
): Promise<(form: Reimbursement) => Entered[]> {
  const open = await enteredInvoices(context)
    .where('reversesNumber', 'is not', null)
    .where('invoice.status', '<>', 'paid')
    .where('invoice.claimantId', 'in', ['', ...forms.map(({ claimantId }) => claimantId)])
    .execute();
  if (open.length === 0) return () => [];
  const reversalOf = await loadReversals(context, open);
  const paidEarlier = await loadPaidEarlier(context, open.map(originalOf));
  return (form) =>
    open
      .filter(({ claimantId, companyId }) => claimantId === form.claimantId && companyId === form.companyId)
      .flatMap((red) => {
        const { blue, reds } = reversalOf(red);
        if (blue && (blue.status === 'paid' || blue.listedOn !== null)) return reds;
        return paidEarlier(originalOf(red)) ? red : [];
      });
}

function mustJoin(red: Entered): string {
  const when = ['pending', 'rejected'].includes(red.status) ? '审核通过后' : '';
  return `发票“${String(red.reversesNumber)}”已被红冲，红字发票“${red.number}”${when}须加入这张报销单`;
}

/** Says why each of these forms may not go on towards payment, as things stand now. */
export async function loadFormObstacles(
  context: Context,
  forms: readonly Reimbursement[],
): Promise<(form: Reimbursement, reliesOn?: Reliance) => string | undefined> {
  const all = await invoicesOn(context, ...forms.map(({ id }) => id));
  const obstacleTo = await loadObstacles(context, all);
  const reversalOf = await loadReversals(context, all);
  const redsOfPaid = await loadRedsOfPaid(context, forms);

  return (form, reliesOn = underWay) => {
    const invoices = all.filter(({ reimbursementId }) => reimbursementId === form.id);
    if (invoices.length === 0 && fenOf(form.allowanceTotal) === 0) return '还没有发票或补助';
    const ofInvoice = invoices.map(obstacleTo).find(Boolean);
    if (ofInvoice) return ofInvoice;
    const isMissing = (red: Entered): boolean => red.status !== 'paid' && red.reimbursementId !== form.id;
    const blues = invoices.filter(({ reversesNumber }) => reversesNumber === null);
    const ofThese = blues.flatMap((each) => reversalOf(each).reds).find(isMissing);
    if (ofThese) return mustJoin(ofThese);
    // Or the invoice that was issued in place of a paid one would be paid on top.
    const red = redsOfPaid(form).find((each) => isMissing(each) && !reliesOn(each));
    if (!red) return undefined;
    return underWay(red)
      ? `已报销的发票“${String(red.reversesNumber)}”已被红冲，须先付或同时付含有红字发票“${red.number}”的报销单“${String(red.formNumber)}”`
      : `已报销的${mustJoin(red)}`;
  };
}

export async function refusalToGoOn(
  { load }: ActionPage<typeof reimbursement>,
  form: Reimbursement,
  verb: string,
  reliesOn?: Reliance,
): Promise<Refusal | undefined> {
  const cause = (await load(loadFormObstacles))(form, reliesOn);
  return obstacle(cause && `${nameOf(reimbursement, form)}不能${verb}：${cause}`);
}
