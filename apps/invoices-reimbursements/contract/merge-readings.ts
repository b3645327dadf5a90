import type { Reading, Source } from './reading';
import { readingOf } from './reading-of';

export const MOST_TRUSTED_FIRST: Source[] = ['xml', 'ofd', 'pdf', 'picture', 'scan'];

const FIELDS = Object.keys(readingOf('scan')).filter(
  (field) => field !== 'source' && field !== 'lines',
) as Exclude<keyof Reading, 'source' | 'lines'>[];

export interface MergedReading {
  reading: Reading;
  /** An amount that follows from the other two has no source. */
  sources: Partial<Record<keyof Reading, Source>>;
  /** The value that was taken comes first. */
  conflicts: { field: keyof Reading; values: { source: Source; value: string }[] }[];
}

/** What makes two invoices the same one. An eight-digit number means nothing without its code. */
export function invoiceKeyOf({
  code,
  number,
}: {
  code?: string | null;
  number?: string | null;
}): string | undefined {
  if (!number) return undefined;
  if (/^\d{20}$/.test(number)) return number;
  return code ? `${code}-${number}` : undefined;
}

/** A page and its XML differ in spacing and in the width of brackets. */
function folded(value: string): string {
  return value.normalize('NFKC').replace(/\s/g, '');
}

/** Merges readings of one invoice, field by field. Among equal sources the earlier wins. */
export function mergeReadings(readings: Reading[]): MergedReading {
  const rank = ({ source }: Reading): number => MOST_TRUSTED_FIRST.indexOf(source);
  const ranked = [...readings].sort((one, other) => rank(one) - rank(other));
  if (!ranked[0]) throw new RangeError('There is no reading to merge');

  const taken: Partial<Reading> = {};
  const sources: MergedReading['sources'] = {};
  const conflicts: MergedReading['conflicts'] = [];
  for (const field of FIELDS) {
    const values = ranked.flatMap(({ source, [field]: value }) =>
      value === null ? [] : [{ source, value }],
    );
    if (!values[0]) continue;
    Object.assign(taken, { [field]: values[0].value });
    sources[field] = values[0].source;
    // The printed remark also holds bank accounts and names that the XML keeps elsewhere.
    if (field !== 'remark' && new Set(values.map(({ value }) => folded(value))).size > 1)
      conflicts.push({ field, values });
  }
  const itemised = ranked.find(({ lines }) => lines.length > 0);
  if (itemised) sources.lines = itemised.source;
  return {
    reading: readingOf(ranked[0].source, { ...taken, lines: itemised?.lines ?? [] }),
    sources,
    conflicts,
  };
}

/** One list for each invoice, in the order met. A reading without a key stands alone. */
export function groupReadings(readings: Reading[]): Reading[][] {
  const groups = new Map<string | Reading, Reading[]>();
  for (const reading of readings) {
    const key = invoiceKeyOf(reading) ?? reading;
    groups.set(key, [...(groups.get(key) ?? []), reading]);
  }
  return [...groups.values()];
}
