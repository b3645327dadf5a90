import { v7 } from 'uuid';

/** Ordered by time, so indexes stay compact, and unique across instances and restores. */
export function newId(): string {
  return v7();
}

/** Sorts before every id that was made from this instant on. */
export function firstIdAt(instant: string): string {
  return v7({ msecs: Date.parse(instant) }).slice(0, 13);
}
