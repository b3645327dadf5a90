// China has kept one offset, without summer time, since 1991.
const SHANGHAI_OFFSET_MS = 8 * 3_600_000;

/** An instant as `YYYY-MM-DD HH:mm:ss` in Asia/Shanghai, whatever the machine's zone. */
export function formatInstant(instant: Date | string): string {
  const shifted = new Date(new Date(instant).getTime() + SHANGHAI_OFFSET_MS);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

export function today(now: Date = new Date()): string {
  return formatInstant(now).slice(0, 10);
}

const TYPED_DATE =
  /^(\d{4})(?:(\d{2})(\d{2})|\s*[-/.年]\s*(\d{1,2})\s*[-/.月]\s*(\d{1,2})\s*日?)(?: 0?0:00(?::00)?)?$/;

/** Reads a year-first date as people type it, or as a spreadsheet gives it, with midnight. Other orders are ambiguous and give undefined. */
export function parseDate(text: string): string | undefined {
  const match = TYPED_DATE.exec(text.normalize('NFKC').trim());
  if (!match) return undefined;
  const [, year = '', packedMonth, packedDay, month = packedMonth ?? '', day = packedDay ?? ''] = match;
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  // A day that the month lacks runs over into the next.
  const exists =
    new Date(Date.UTC(Number(year), Number(month) - 1, Number(day))).getUTCMonth() + 1 === Number(month);
  return exists && year >= '1000' ? date : undefined;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}

/** The instant at which a day begins in Asia/Shanghai, as the databases store instants. */
export function startOfDay(date: string): string {
  return new Date(Date.parse(date) - SHANGHAI_OFFSET_MS).toISOString();
}

/** The last instant of that day. */
export function endOfDay(date: string): string {
  return new Date(Date.parse(startOfDay(date)) + 86_400_000 - 1).toISOString();
}

/** The specification's name for a download: the date, a name and the extension. */
export function datedFileName(name: string, extension: string): string {
  return `${today()}-${name}.${extension}`;
}

/** 0 for one and the same day. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / 86_400_000;
}
