import { addDays, daysBetween } from '@qmc/contract';

/** A day, month or year, named by what its dates start with. */
export interface Span {
  prefix: string;
  label: string;
  shortLabel?: string;
  from: string;
  to: string;
}

const MOST_DAYS = 31;
const MOST_MONTHS = 36;
const MOST_YEARS = 40;

const count = (length: number): number[] => Array.from({ length }, (_each, index) => index);
const monthNumber = (day: string): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;

function daySpan(day: string): Span {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  return { prefix: day, label: `${year}年${month}月${date}日`, shortLabel: `${date}日`, from: day, to: day };
}

function monthSpan(number: number, withYear: boolean): Span {
  const [year, month] = [Math.floor(number / 12), (number % 12) + 1];
  const to = new Date(Date.UTC(year, month, 0)).toISOString().slice(0, 10);
  const prefix = to.slice(0, 7);
  const shortLabel = withYear ? prefix : `${month === 1 ? `${year}年` : ''}${month}月`;
  return { prefix, label: `${year}年${month}月`, shortLabel, from: `${prefix}-01`, to };
}

function yearSpan(year: number): Span {
  return { prefix: String(year), label: `${year}年`, from: `${year}-01-01`, to: `${year}-12-31` };
}

/** The finest spans from one day to another that still fit a chart. `used` are the days that have records. */
export function spansOf(
  first: string,
  last: string,
  used: readonly string[],
): { unit: string; spans: Span[] } {
  const days = daysBetween(first, last) + 1;
  if (days <= MOST_DAYS)
    return { unit: '日', spans: count(days).map((index) => daySpan(addDays(first, index))) };
  const months = monthNumber(last) - monthNumber(first) + 1;
  if (months <= MOST_MONTHS)
    return {
      unit: '月',
      spans: count(months).map((index) => monthSpan(monthNumber(first) + index, months > 12)),
    };
  const yearOf = (day: string): number => Number(day.slice(0, 4));
  const years = yearOf(last) - yearOf(first) + 1;
  // One mistyped year would otherwise add centuries of empty bars.
  const shown =
    years <= MOST_YEARS
      ? count(years).map((index) => yearOf(first) + index)
      : [...new Set(used.map(yearOf))].sort();
  return { unit: '年', spans: shown.map(yearSpan) };
}
