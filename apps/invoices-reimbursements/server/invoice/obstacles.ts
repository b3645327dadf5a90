import { nameOf } from '@qmc/records/contract';
import type { Context } from '@qmc/server-kit';
import { failedVerification, invoice } from '../../contract';
import type { Invoice } from '../../contract';
import { loadPaidEarlier } from '../earlier-invoice/paid-earlier';
import { excessOf, loadReversals } from './reversals';

/** Says why each of these invoices may be neither approved nor paid, as things stand now. */
export async function loadObstacles(
  context: Context,
  invoices: readonly Invoice[],
): Promise<(each: Invoice) => string | undefined> {
  const reversalOf = await loadReversals(context, invoices);
  const paidEarlier = await loadPaidEarlier(context, invoices);
  return (each) => {
    const name = nameOf(invoice, each);
    if (failedVerification(each)) return `${name}的查验结果是“${String(each.labels.verification)}”`;
    if (each.doubt !== null) return `${name}疑似与另一张重复，须由财务先核对`;
    return paidEarlier(each) ?? excessOf(reversalOf(each));
  };
}
