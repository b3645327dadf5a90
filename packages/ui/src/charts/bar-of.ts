import { quantityOf } from '@qmc/contract';
import type { Count } from '@qmc/contract';
import type { Bar } from './bar-link';

/** A count of records as a bar. Where it has an amount, that gives the length. */
export function barOf(part: Count): Bar {
  return { ...part, value: Number(part.amount ?? part.count), text: quantityOf(part) };
}
