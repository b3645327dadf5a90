/** Whether the user holds any of the wanted roles. Nobody holds any of none. */
export function hasAnyRole(held: readonly string[], wanted: readonly string[]): boolean {
  return wanted.some((role) => held.includes(role));
}
