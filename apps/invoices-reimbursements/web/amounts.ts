import { fenOf, formatFen, groupYuan } from '@qmc/contract';

export function yuan(amount: string | null | undefined): string {
  return amount ? groupYuan(amount) : '—';
}

export function totalOf(amounts: readonly (string | null)[]): string {
  return groupYuan(formatFen(amounts.reduce((total, each) => total + fenOf(each), 0)));
}
