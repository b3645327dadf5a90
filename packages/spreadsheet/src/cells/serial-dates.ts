const DAY_MS = 86_400_000;
const EPOCH_1900 = Date.UTC(1899, 11, 30);
const EPOCH_1904 = Date.UTC(1904, 0, 1);
const END = Date.UTC(10_000, 0, 1);
/** Excel counts a 29 February 1900 that never was. */
const PHANTOM_DAY = 60;

/** Computed in UTC alone, so the machine's zone cannot move a day. */
export function serialToDate(serial: number, date1904: boolean): string | undefined {
  // Arithmetic in a sheet can leave midnight a hair short.
  const day = Math.floor(serial + 0.5 / 86_400);
  if (date1904 ? day < 0 : day < 1 || day === PHANTOM_DAY) return undefined;
  const time = date1904
    ? EPOCH_1904 + day * DAY_MS
    : EPOCH_1900 + (day < PHANTOM_DAY ? day + 1 : day) * DAY_MS;
  return time < END ? new Date(time).toISOString().slice(0, 10) : undefined;
}

/** Undefined before March 1900, where programs disagree or have no serial. */
export function dateToSerial(date: string): number | undefined {
  const serial = (Date.parse(date) - EPOCH_1900) / DAY_MS;
  return serial > PHANTOM_DAY ? serial : undefined;
}
