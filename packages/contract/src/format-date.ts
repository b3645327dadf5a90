import { formatInstant, parseDate } from './dates';

export type DateLike = Date | number | string | null | undefined;

/** The wall-clock time in Shanghai as `YYYY-MM-DD HH:mm:ss`, if the value is a time at all. */
function wallClock(value: Date | number | string): string | undefined {
  if (typeof value === 'string' && !/^(\d{10}|\d{13})$|T.+(Z|[+-]\d\d:\d\d)$/.test(value)) {
    // Text without a zone already is a wall-clock time, wherever the browser stands.
    const [, day = value, minute = '00:00', second = ':00'] =
      /^(.+)[ T]((?:[01]\d|2[0-3]):[0-5]\d)(:[0-5]\d)?$/.exec(value) ?? [];
    const date = parseDate(day);
    return date && `${date} ${minute}${second}`;
  }
  const number = value instanceof Date || Number.isNaN(Number(value)) ? undefined : Number(value);
  const instant = new Date(number === undefined ? value : number * (String(number).length === 10 ? 1000 : 1));
  const year = instant.getUTCFullYear();
  return year >= 1000 && year < 9999 ? formatInstant(instant) : undefined;
}

/**
 * Shows a time in Asia/Shanghai. The pattern knows `YYYY MM DD HH mm ss` and `dddd` (星期五). A 10-digit
 * number counts seconds and any other milliseconds. What is no time gives an empty text.
 */
export function formatDate(value: DateLike, pattern = 'YYYY-MM-DD HH:mm:ss'): string {
  const clock = value === null || value === undefined ? undefined : wallClock(value);
  if (!clock) return '';
  const [YYYY, MM, DD, HH, mm, ss] = clock.split(/\D/);
  const dddd = `星期${'日一二三四五六'.charAt(new Date(clock.slice(0, 10)).getUTCDay())}`;
  const parts: Record<string, string | undefined> = { YYYY, MM, DD, HH, mm, ss, dddd };
  return pattern.replace(/YYYY|MM|DD|HH|mm|ss|dddd/g, (token) => parts[token] ?? token);
}

export function formatMinute(value: DateLike): string {
  return formatDate(value, 'YYYY-MM-DD HH:mm');
}
