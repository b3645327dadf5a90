import { readField } from '@qmc/contract';
import type { FieldValue } from '@qmc/contract';
import type { FormValues } from '@qmc/ui';
import { fieldOf, valueOf } from '../../contract';
import type { RecordType } from '../../contract';

/** The typed values that differ from `base`, cleaned. One that cannot be read stays as typed. */
export function editsOf(type: RecordType, base: object, typed: FormValues): Record<string, FieldValue> {
  const edits = Object.entries(typed).flatMap(([name, raw = null]) => {
    // A form may ask for more than the record's own fields.
    if (!(name in type.fields)) return [];
    const stored = valueOf(base, name);
    const { value = raw } = readField(fieldOf(type, name), raw);
    return raw === stored || value === stored ? [] : [[name, value] as const];
  });
  return Object.fromEntries(edits);
}

export interface TheirChange {
  name: string;
  theirs: FieldValue;
  /** The user gave this field another value, and that one stays in the form. */
  contested: boolean;
}

/** What somebody else changed between `base` and `current`, among the form's fields. `changed` is the server's word on it. */
export function theirChanges(
  type: RecordType,
  base: object,
  current: object,
  typed: FormValues,
  changed: readonly string[] = [],
): TheirChange[] {
  // Two numbers can have one mask.
  const isHidden = (name: string): boolean => changed.includes(name) && type.fields[name]?.sensitive === true;
  const mine = editsOf(type, base, typed);
  return Object.keys(typed)
    .filter((name) => valueOf(current, name) !== valueOf(base, name) || isHidden(name))
    .map((name) => {
      const theirs = valueOf(current, name);
      return { name, theirs, contested: name in mine && mine[name] !== theirs };
    });
}
