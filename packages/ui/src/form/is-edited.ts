import type { FieldValue } from '@qmc/contract';

/** Compared as text, as an input gives back a string for the number that it started with. */
export function isEdited(typed: object, initial: object): boolean {
  return Object.keys(typed).some(
    (name) => String((typed as FormValues)[name] ?? '') !== String((initial as FormValues)[name] ?? ''),
  );
}

export type FormValues = Record<string, FieldValue | undefined>;
