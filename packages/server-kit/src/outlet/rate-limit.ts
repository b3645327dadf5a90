import { MINUTE } from '@qmc/database';

/** Counts a visitor's call, and returns the seconds to wait, or 0. */
export type RateLimit = (visitor: string, callsPerMinute: number) => number;

/** In memory, unlike the sign-in throttles: a durable write for each public read would be the very load to ward off. */
export function rateLimit(): RateLimit {
  const calls = new Map<string, number>();
  let endsAt = 0;
  return (visitor, callsPerMinute) => {
    const now = Date.now();
    // Or the clock has been set back.
    if (now >= endsAt || now < endsAt - MINUTE) {
      calls.clear();
      endsAt = now + MINUTE;
    }
    const count = (calls.get(visitor) ?? 0) + 1;
    calls.set(visitor, count);
    return count > callsPerMinute ? Math.ceil((endsAt - now) / 1000) : 0;
  };
}
