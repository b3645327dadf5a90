import { mask } from '@qmc/contract';
import type { Channel } from '../channel';

/** An address as anybody may see it. A mistyped number is nearly a number, so its digits are masked too. */
export function shownAddress({ sensitive }: Channel, address: string): string {
  if (!sensitive) return address;
  return address.replace(/\d(?:[^\p{L}\d*]{0,3}\d){4,}/gu, (digits) => mask(digits.replace(/\D/g, '')));
}
