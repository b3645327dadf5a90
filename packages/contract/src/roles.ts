/** Holds every permission, over all records, without being listed. */
export const ADMINISTRATOR_ROLE = 'administrator';

export const ROOT_UNIT_ID = 'root';

/** Which records a role's permissions reach. */
export type ScopeKind = 'all' | 'unit-and-below' | 'unit' | 'chosen-units' | 'own';

/** Whether the user holds any of the wanted roles. Nobody holds any of none. */
export function hasAnyRole(held: readonly string[], wanted: readonly string[]): boolean {
  return wanted.some((role) => held.includes(role));
}
