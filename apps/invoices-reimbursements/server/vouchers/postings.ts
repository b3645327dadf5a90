/** In fen. A refund's amounts are negative, as a voucher in red ink has them. */
export interface Claim {
  invoices: readonly { category: string; gross: number; deductibleTax: number }[];
  allowances: number;
  amount: number;
  advance: number;
}

export interface Posting {
  /** That of its ledger account. */
  key: string;
  side: 'debit' | 'credit';
  fen: number;
}

// The law allows no credit for the tax on entertaining.
const NEVER_DEDUCTED = 'hospitality';

/** A balanced voucher. Tax gets a posting of its own only with `splitsTax`, and then whole, so that a refund takes the same off. */
export function postingsOf({ invoices, allowances, amount, advance }: Claim, splitsTax: boolean): Posting[] {
  let unclaimed = invoices.reduce((sum, { gross }) => sum + gross, allowances) - amount;
  const debits = new Map<string, number>();
  const book = (key: string, fen: number): unknown => debits.set(key, (debits.get(key) ?? 0) + fen);
  let tax = 0;
  for (const { category, gross, deductibleTax } of invoices) {
    const deducted = splitsTax && category !== NEVER_DEDUCTED ? deductibleTax : 0;
    book(`category:${category}`, gross - deducted);
    tax += deducted;
  }
  book('allowance', allowances);

  // What the claimant bears comes off the largest expense, then the next, and off the tax last.
  const sign = Math.sign(unclaimed);
  const largestFirst = [...debits].sort(([, a], [, b]) => sign * (b - a));
  book('tax', tax);
  for (const [key, fen] of [...largestFirst, ['tax', tax] as const]) {
    const part = sign * Math.min(sign * unclaimed, Math.max(0, sign * fen));
    book(key, -part);
    unclaimed -= part;
  }
  const postings: Posting[] = [
    ...[...debits].map(([key, fen]): Posting => ({ key, side: 'debit', fen })),
    { key: 'advance', side: 'credit', fen: advance },
    { key: 'bank', side: 'credit', fen: amount - advance },
  ];
  return postings.filter(({ fen }) => fen !== 0);
}
