import { fenOf, formatFen } from '@qmc/contract';
import type { FieldProblem } from '@qmc/contract';

/** Under a thousand billion yuan, which is all that a money field holds. */
const MAX_FEN = 10 ** 14 - 1;

export type Sums = Record<'invoiceTotal' | 'allowanceTotal' | 'amount' | 'payable', string>;

interface Parts {
  invoices: readonly { gross: string }[];
  allowances: readonly { amount: string }[];
  waived?: string | null;
  advance?: string | null;
}

/** The claim is worked out and never typed, so it cannot exceed its invoices and allowances. */
export function sumsOf({ invoices, allowances, waived, advance }: Parts): Sums {
  const invoiced = invoices.reduce((total, { gross }) => total + fenOf(gross), 0);
  const allowed = allowances.reduce((total, { amount }) => total + fenOf(amount), 0);
  const amount = invoiced + allowed - fenOf(waived);
  return {
    invoiceTotal: formatFen(invoiced),
    allowanceTotal: formatFen(allowed),
    amount: formatFen(amount),
    payable: formatFen(amount - fenOf(advance)),
  };
}

export function sumProblem(sums: Sums): FieldProblem | undefined {
  if (Object.values(sums).some((yuan) => Math.abs(fenOf(yuan)) > MAX_FEN))
    return { field: 'invoiceIds', message: '合计金额过大，请检查各项金额' };
  if (fenOf(sums.invoiceTotal) + fenOf(sums.allowanceTotal) < 0)
    return {
      field: 'invoiceIds',
      message: '红字发票冲抵后合计是负数，请再加入其他发票，或把款项退回后请出纳登记退款',
    };
  if (fenOf(sums.amount) < 0) return { field: 'waived', message: '自付金额不能超过发票与补助的合计' };
  if (fenOf(sums.payable) < 0) return { field: 'advance', message: '冲抵借款不能超过报销金额' };
  return undefined;
}
