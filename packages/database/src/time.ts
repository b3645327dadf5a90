export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** An instant as both databases store it: ISO text in UTC, which sorts by time. */
export function timestamp(offsetMs = 0): string {
  return new Date(Date.now() + offsetMs).toISOString();
}

/** More than the clocks of two instances differ. */
const SKEW_MS = 10 * MINUTE;

/** No lease or sign of life lies beyond this, unless the clock has been set back since it was written. */
export function horizon(): string {
  return timestamp(SKEW_MS);
}
