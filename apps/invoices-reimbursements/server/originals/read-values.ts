import { invoice, SOURCES } from '../../contract';
import type { MergedReading, Original, Reading } from '../../contract';

/** The fields of an invoice that a file can give. */
export const READ_FIELDS = [
  'number',
  'code',
  'issueDate',
  'sellerName',
  'sellerTaxId',
  'buyerName',
  'buyerTaxId',
  'net',
  'tax',
  'gross',
  'reversesNumber',
  'reversesCode',
] as const;

export function readingsOf(originals: readonly Original[]): Reading[] {
  return originals.flatMap(({ reading }) => reading ?? []);
}

/** Equal but for spacing, case and the width of brackets. */
export function sameText(one: string, other: string): boolean {
  const [a, b] = [one, other].map((text) => text.normalize('NFKC').replace(/\s/g, '').toUpperCase());
  return a === b;
}

export function conflictsOf({ conflicts }: MergedReading): string[] {
  return READ_FIELDS.flatMap((name) =>
    conflicts
      .filter(({ field }) => field === name)
      .map(({ values }) => {
        const told = values.map(({ source, value }) => `${SOURCES[source]} 是“${value}”`);
        return `各原件的${invoice.fields[name].label}不一致：${told.join('，')}`;
      }),
  );
}
