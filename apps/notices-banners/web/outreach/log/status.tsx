import type { Tone } from '@qmc/contract';
import { Toned } from '@qmc/ui';
import type { ReactNode } from 'react';
import type { DispatchSummary } from '../../../contract';

type Labels = Readonly<Record<string, readonly [string, Tone]>>;

/** A dot and a word. A value that only a newer server knows is shown as it is. */
export function Status({ of, value }: { of: Labels; value: string }): ReactNode {
  const [label, tone] = of[value] ?? [value, 'default'];
  return <Toned tone={tone}>{label}</Toned>;
}

/** How many were meant to get the message, and for how many of them it has been tried. */
export function progressOf({ counts }: DispatchSummary): { tried: number; of: number } {
  const sum = (...outcomes: string[]): number =>
    outcomes.reduce((total, each) => total + (counts[each] ?? 0), 0);
  const tried = sum('accepted', 'delivered', 'undelivered', 'refused', 'unknown');
  return { tried, of: tried + sum('pending', 'sending', 'cancelled') };
}
