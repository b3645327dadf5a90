/** Long invoice numbers differ at their ends, which a narrow cell would cut off. */
export function tailOf(number: string): string {
  return number.length > 8 ? `…${number.slice(-8)}` : number;
}
