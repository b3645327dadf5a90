import type { FieldValue } from '@qmc/contract';
import type { RecordType } from '../../contract';
import type { Row } from '../storage/columns';

/** 青岚（北京） and 青岚(北京) are one name. */
export function folded(value: NonNullable<FieldValue>): string {
  return String(value).normalize('NFKC');
}

/** The folded names in a text that lists several. */
export function namesIn(text: Row[string] | undefined): string[] {
  return folded(text ?? '')
    .split(/[、,;]/)
    .flatMap((name) => name.trim() || []);
}

/** The forms in which a value that folds to the same may be stored. */
export function storedSpellings(value: NonNullable<FieldValue>): NonNullable<FieldValue>[] {
  if (typeof value === 'number') return [value];
  const narrow = folded(value);
  const wide = narrow.replaceAll('(', '（').replaceAll(')', '）');
  return value === narrow && value === wide ? [value] : [value, narrow, wide];
}

/** One text for each of the type's `match` sets, or null where a field of the set is blank. */
export type Keys = (string | null)[];

export function keysOf({ match = [] }: RecordType, values: Row): Keys {
  return match.map((fields) => {
    const parts = fields.map((name) => values[name] ?? null);
    return parts.includes(null) ? null : parts.map((part) => folded(part ?? '')).join('\n');
  });
}

/** The first set that both have. It decides whether they are one record; -1 if there is none. */
export function decidingKey(a: Keys, b: Keys): number {
  return a.findIndex((key, index) => key !== null && b[index] !== null);
}

export function isUniqueKey({ match = [], unique = [] }: RecordType, index: number): boolean {
  return unique.some((fields) => fields.join() === match[index]?.join());
}
