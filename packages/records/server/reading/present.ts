import { codesOf, holdsMany, isCoded, mask } from '@qmc/contract';
import type { Change, Field, FieldValue } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { fieldOf, sensitiveFields } from '../../contract';
import type { RecordOf, RecordType } from '../../contract';
import { keptDictionaries } from '../options/dictionaries';
import { labelsOf } from '../options/options';
import type { Row } from '../storage/columns';
import type { Stored } from '../storage/stored-records';

/** A record as callers get it. The reply's schema drops `deletedAt`. */
export type Presented<T extends RecordType> = RecordOf<T> & { deletedAt: string | null };

export type FieldLabels = Awaited<ReturnType<typeof labelsOf>>;
type Labels = Map<string, FieldLabels>;

/** By field, the labels of the codes among its values. */
export async function labelsHeld(
  context: Context,
  type: RecordType,
  valuesOf: (name: string) => (FieldValue | undefined)[],
): Promise<Labels> {
  const used = Object.entries(type.fields).flatMap(([name, field]) => {
    if (!isCoded(field)) return [];
    const codes = new Set([...new Set(valuesOf(name))].flatMap((value) => codesOf(field, value)));
    return codes.size > 0 ? [{ name, field, codes: [...codes] }] : [];
  });
  const dictionaries = await keptDictionaries(
    context,
    used.flatMap(({ field }) => (field.type === 'dictionary' ? field.dictionary : [])),
  );
  const labels: Labels = new Map();
  for (const { name, field, codes } of used) {
    const kept = field.type === 'dictionary' ? dictionaries.get(field.dictionary) : undefined;
    labels.set(name, kept ?? (await labelsOf(context, field, codes)));
  }
  return labels;
}

function labelsIn(context: Context, type: RecordType, rows: readonly Row[]): Promise<Labels> {
  return labelsHeld(context, type, (name) => rows.map((row) => row[name]));
}

export function labelOf(field: Field, known: FieldLabels | undefined, value: string): string {
  if (!holdsMany(field)) return known?.get(value)?.label ?? value;
  return codesOf(field, value)
    .map((code) => known?.get(code)?.label ?? code)
    .join('、');
}

/** Adds labels and colours, and masks sensitive values. */
export async function present<T extends RecordType>(
  context: Context,
  type: T,
  records: readonly Stored[],
): Promise<Presented<T>[]> {
  const known = await labelsIn(context, type, records);
  const sensitive = sensitiveFields(type);
  return records.map((stored) => {
    const labels: Record<string, string> = {};
    let colours: Record<string, string> | undefined;
    for (const [name, ofField] of known) {
      const value = stored[name];
      if (typeof value !== 'string') continue;
      labels[name] = labelOf(fieldOf(type, name), ofField, value);
      const colour = ofField.get(value)?.colour;
      if (colour) colours = { ...colours, [name]: colour };
    }
    const record: Record<string, unknown> = { ...stored, labels, colours };
    for (const name of sensitive) record[name] = stored[name] && mask(String(stored[name]));
    record.allowed = {
      update: stored.mayUpdate === 1,
      delete: stored.mayDelete === 1,
      actions: type.actions ? undefined : [],
    };
    return record as Presented<T>;
  });
}

export async function presentOne<T extends RecordType>(
  context: Context,
  type: T,
  record: Stored,
): Promise<Presented<T>> {
  return (await present(context, type, [record]))[0] as Presented<T>;
}

/** Each field's value before and after. */
export type RawChanges = Record<string, [before: FieldValue, after: FieldValue]>;

/** Adds labels to several sets of changes, and masks them. A field that the type no longer has is left out. */
export async function presentChanges(
  context: Context,
  type: RecordType,
  sets: readonly RawChanges[],
): Promise<Change[][]> {
  const sides = sets.flatMap((changes) =>
    [0, 1].map((side) =>
      Object.fromEntries(Object.entries(changes).map(([name, pair]) => [name, pair[side] ?? null])),
    ),
  );
  const known = await labelsIn(context, type, sides);
  return sets.map((changes) =>
    Object.entries(type.fields).flatMap(([name, field]) => {
      const { label, sensitive } = field;
      const [before, after] = (changes[name] ?? []).map((value) => {
        if (value === null) return null;
        return sensitive ? mask(String(value)) : labelOf(field, known.get(name), String(value));
      });
      return before === undefined || after === undefined ? [] : [{ field: name, label, before, after }];
    }),
  );
}
