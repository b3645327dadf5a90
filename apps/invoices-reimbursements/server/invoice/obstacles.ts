import { nameOf } from '@qmc/contract';
import { failedVerification, invoice } from '../../contract';
import type { Invoice } from '../../contract';
import { excessOf } from './reversals';
import type { Reversal } from './reversals';

/** Why an invoice may be neither approved nor paid, as things stand now. */
export function obstacleToInvoice(each: Invoice, reversal: Reversal): string | undefined {
  const name = nameOf(invoice, each);
  if (failedVerification(each)) return `${name}的查验结果是“${String(each.labels.verification)}”`;
  if (each.doubt !== null) return `${name}疑似与另一张重复，须由财务先核对`;
  return excessOf(reversal);
}
