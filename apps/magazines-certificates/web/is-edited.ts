import type { FormValues } from '@qmc/ui';

/** Compared as text, as an input gives back a string for the number that it started with. */
export function isEdited(typed: FormValues, initial: FormValues): boolean {
  return Object.entries(typed).some(([name, value]) => String(value ?? '') !== String(initial[name] ?? ''));
}
