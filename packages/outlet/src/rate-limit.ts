import type { Server } from 'node:http';
import { MINUTE, networkOf } from '@qmc/server-kit';

// In memory, unlike the sign-in throttles: a durable write for each public read would be the very load to ward off.
const minutes = new WeakMap<Server, { endsAt: number; calls: Map<string, number> }>();

/** Counts a visitor's call, and returns the seconds to wait, or 0. */
export function countCall(server: Server, address: string | null, callsPerMinute: number): number {
  const now = Date.now();
  let minute = minutes.get(server);
  // Or the clock has been set back.
  if (!minute || now >= minute.endsAt || now < minute.endsAt - MINUTE)
    minutes.set(server, (minute = { endsAt: now + MINUTE, calls: new Map() }));
  const visitor = networkOf(address);
  const count = (minute.calls.get(visitor) ?? 0) + 1;
  minute.calls.set(visitor, count);
  return count > callsPerMinute ? Math.ceil((minute.endsAt - now) / 1000) : 0;
}
