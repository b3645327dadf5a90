import { completeAmounts } from './invoice-rules';
import type { Reading, Source } from './reading';

/** A reading that says only this, and what follows by arithmetic. */
export function readingOf(source: Source, stated: Partial<Reading> = {}): Reading {
  return completeAmounts<Reading>({
    kind: null,
    code: null,
    number: null,
    issueDate: null,
    buyerName: null,
    buyerTaxId: null,
    sellerName: null,
    sellerTaxId: null,
    net: null,
    tax: null,
    gross: null,
    remark: null,
    reversesCode: null,
    reversesNumber: null,
    lines: [],
    ...stated,
    source,
  });
}
