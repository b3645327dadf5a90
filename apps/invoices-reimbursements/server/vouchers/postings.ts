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

/** A balanced voucher. Tax gets a posting of its own only with `splitsTax`, and only if the claim was paid in full. */
export function postingsOf({ invoices, allowances, amount, advance }: Claim, splitsTax: boolean): Posting[] {
  let unclaimed = invoices.reduce((sum, { gross }) => sum + gross, allowances) - amount;
  const debits = new Map<string, number>();
  const book = (key: string, fen: number): unknown => debits.set(key, (debits.get(key) ?? 0) + fen);
  let tax = 0;
  for (const { category, gross, deductibleTax } of invoices) {
    const deducted = splitsTax && unclaimed === 0 && category !== NEVER_DEDUCTED ? deductibleTax : 0;
    book(`category:${category}`, gross - deducted);
    tax += deducted;
  }
  book('allowance', allowances);
  book('tax', tax);

  // What the claimant bears comes off the largest expense, and then the next.
  const sign = Math.sign(unclaimed);
  for (const [key, fen] of [...debits].sort(([, a], [, b]) => sign * (b - a))) {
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
