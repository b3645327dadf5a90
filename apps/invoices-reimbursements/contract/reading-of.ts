import { formatFen, parseFen } from '@qmc/contract';
import type { Reading, Source } from './reading';

type Amounts = Pick<Reading, 'net' | 'tax' | 'gross'>;

/** Two amounts give the third. */
function allAmounts(stated: Amounts): Amounts {
  const [net, tax, gross] = [stated.net, stated.tax, stated.gross].map((amount) => parseFen(amount ?? ''));
  const sum = (first: number | undefined, second: number | undefined, sign: number): string | null =>
    first === undefined || second === undefined ? null : formatFen(first + sign * second);
  return {
    net: stated.net ?? sum(gross, tax, -1),
    tax: stated.tax ?? sum(gross, net, -1),
    gross: stated.gross ?? sum(net, tax, 1),
  };
}

/** A reading that says only this, and what follows by arithmetic. */
export function readingOf(source: Source, stated: Partial<Reading> = {}): Reading {
  const reading: Reading = {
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
  };
  return { ...reading, ...allAmounts(reading) };
}
