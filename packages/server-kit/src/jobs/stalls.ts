// A job that stops because the database takes no writes cannot say so there. Every instance tries to take it
// up again and meets the same cause, so each can remember it by itself.
import { outageOf } from '../core/outage';

// Longer than a lease, for which a stopped job is left alone.
const KEPT_MS = 20_000;

const stalls = new Map<string, { reason: string; forget: NodeJS.Timeout }>();

export function clearStall(id: string): void {
  clearTimeout(stalls.get(id)?.forget);
  stalls.delete(id);
}

export function noteStall(id: string, error: unknown): void {
  const reason = outageOf(error)?.message;
  clearStall(id);
  if (reason) stalls.set(id, { reason, forget: setTimeout(() => stalls.delete(id), KEPT_MS).unref() });
}

/** What keeps a pending job from going on, if this process knows. */
export function stallOf(id: string): string | undefined {
  return stalls.get(id)?.reason;
}
