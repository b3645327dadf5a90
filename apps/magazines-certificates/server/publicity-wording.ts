import { notice } from '@qmc/notices-banners/contract';

/** As official documents write a day: 2026年1月5日. */
export function dayInWords(day: string): string {
  const [year, month, date] = day.split('-').map(Number);
  return `${String(year)}年${String(month)}月${String(date)}日`;
}

export function periodInWords(first: string, last: string): string {
  return `${dayInWords(first)}至${dayInWords(last)}`;
}

/** A notice's title around a name, which is cut if the whole would be too long. */
export function titleAround(name: string, wording: (name: string) => string): string {
  const room = notice.fields.title.max - wording('').length;
  return wording(name.length > room ? `${name.slice(0, room - 1).replace(/\p{Surrogate}$/u, '')}…` : name);
}
