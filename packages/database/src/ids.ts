import { v7 } from 'uuid';

/** Ordered by time, so indexes stay compact, and unique across instances and restores. */
export function newId(): string {
  return v7();
}
