import { formatFen } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { identityOf, mayBeOne, tailOf } from '../../contract';
import type { Invoice, Numbered } from '../../contract';
import type { FinanceTables } from '../tables';
import { TAIL, REVERSED_TAIL, IDENTITY, liveInvoices, REVERSED } from '../identity';

type Reversing = Numbered & Pick<Invoice, 'reversesCode' | 'reversesNumber'> & { id?: string };

/** An invoice as it is stored, with the state of its form. */
export type Entered = FinanceTables['invoice'] &
  Record<'formNumber' | 'formStatus' | 'listedOn', string | null>;

/** An invoice and the 红字 invoices that reverse it, none of them void. */
export interface Reversal {
  /** Undefined if only a 红字 invoice has been entered. */
  blue: Entered | undefined;
  reds: Entered[];
}

/** The number of the invoice that this one reverses, or else its own. */
export function originalOf({ code, number, reversesCode, reversesNumber }: Reversing): Numbered {
  return reversesNumber === null ? { code, number } : { code: reversesCode, number: reversesNumber };
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the type is the join, spelled out
export function enteredInvoices(context: Context) {
  return liveInvoices(context)
    .leftJoin('reimbursement as form', 'form.id', 'invoice.reimbursementId')
    .selectAll('invoice')
    .select(['form.number as formNumber', 'form.status as formStatus', 'form.listedOn']);
}

/** Finds the reversal that each of these invoices is part of, whichever side it is on and in any scope. */
export async function loadReversals(
  context: Context,
  invoices: readonly Reversing[],
): Promise<(each: Reversing) => Reversal> {
  const identities = ['', ...invoices.map((each) => identityOf(originalOf(each)))];
  const numbers = ['', ...invoices.map((each) => tailOf(originalOf(each)))];
  const rows = enteredInvoices(context);
  const found = new Map<string, Entered>();
  // One query for each index.
  for (const [key, values] of [
    [IDENTITY, identities],
    [TAIL, numbers],
    [REVERSED, identities],
    [REVERSED_TAIL, numbers],
  ] as const)
    for (const row of await rows.where(key, 'in', values).execute()) found.set(row.id, row);

  const all = [...found.values()].sort((one, other) => (one.id < other.id ? -1 : 1));
  // Two invoices that may be one share an identity or a tail, so no lookup walks them all.
  const keysOf = (each: Numbered): string[] => [identityOf(each), `tail ${tailOf(each)}`];
  const byKey = new Map<string, Entered[]>();
  for (const row of all) for (const key of keysOf(row)) byKey.set(key, [...(byKey.get(key) ?? []), row]);
  const blueOf = (each: Reversing): Entered | undefined => {
    const wanted = originalOf(each);
    const possible = keysOf(wanted)
      .flatMap((key) => byKey.get(key) ?? [])
      .filter((other) => mayBeOne(other, wanted));
    return possible.find((other) => identityOf(other) === identityOf(wanted)) ?? possible[0];
  };
  const reds = all.filter(({ reversesNumber }) => reversesNumber !== null);
  const blues = new Map(reds.map((red) => [red, blueOf(red)]));
  return (each) => {
    const blue = blueOf(each);
    return { blue, reds: blue ? reds.filter((red) => blues.get(red) === blue) : [] };
  };
}

export async function reversalOf(context: Context, each: Reversing): Promise<Reversal> {
  return (await loadReversals(context, [each]))(each);
}

/** In fen. */
export function reversedAmount({ reds }: Reversal): number {
  return reds.reduce((total, { gross }) => total - gross, 0);
}

/** Says so if more is reversed than the invoice was for. */
export function excessOf(reversal: Reversal): string | undefined {
  const { blue, reds } = reversal;
  const reversed = reversedAmount(reversal);
  if (!blue || reds.length === 0 || reversed <= blue.gross) return undefined;
  return `发票“${blue.number}”的价税合计是 ${formatFen(blue.gross)} 元，红冲它的 ${reds.length} 张红字发票却有 ${formatFen(reversed)} 元`;
}
