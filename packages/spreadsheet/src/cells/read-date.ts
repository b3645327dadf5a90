import { parseDate, today } from '@qmc/contract';
import type { CellReading } from './reading';
import { serialToDate } from './serial-dates';

const FIX = '请按“2024-01-05”的格式填写';
const TIME_OF_DAY =
  /(?:T|\s+|(?<=日))(?:[上下]午\s*)?(?:[01]?\d|2[0-3])[:时点][0-5]?\d(?:分|[:分][0-5]?\d(?:\.\d+|秒)?)?(?:\s*[AP]M)?$/i;
const INSTANT = /^(\d{4}-\d\d-\d\d)[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)$/;
const YEAR_LAST = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})$/;
const SHORT_YEAR = /^\d{1,2}[-/.年]\d{1,2}[-/.月]\d{1,2}日?$/;
const SERIAL = /^[1-6]\d{4}(\.\d+)?$/;
const PARTIAL = /^\d{4}(年|[-/.年]?\d{1,2}月?)?$/;

function readYearLast(text: string, [, first, second, year]: RegExpExecArray): CellReading | undefined {
  const dayFirst = parseDate([year, second, first].join('-'));
  const monthFirst = parseDate([year, first, second].join('-'));
  if (dayFirst && monthFirst && dayFirst !== monthFirst) {
    return { problem: `日期“${text}”有歧义，可能是 ${monthFirst} 或 ${dayFirst}，${FIX}` };
  }
  const date = dayFirst ?? monthFirst;
  return date === undefined ? undefined : { text: date };
}

/** Reads typed text, or the digits of a number. */
export function readDate(typed: string, date1904: boolean): CellReading {
  const usual = parseDate(typed);
  if (usual) return { text: usual };

  const full = typed.normalize('NFKC').replace(/^'/, '');
  const instant = INSTANT.exec(full);
  if (instant && parseDate(instant[1] ?? '') && !Number.isNaN(Date.parse(full))) {
    return { text: today(new Date(full)) };
  }
  const text = full
    .replace(TIME_OF_DAY, '')
    .replace(/号$/, '日')
    .replace(/[‐–—−。]/g, '-')
    .trim();
  // Five digits span 1927 to 2091; anything shorter or longer is more likely a year or a month.
  const date = SERIAL.test(text) ? serialToDate(Number(text), date1904) : parseDate(text);
  if (date) return { text: date };

  const yearLast = YEAR_LAST.exec(text);
  const reading = yearLast && readYearLast(typed, yearLast);
  if (reading) return reading;
  if (SHORT_YEAR.test(text)) return { problem: `日期“${typed}”的年份只有两位，有歧义，${FIX}` };
  if (PARTIAL.test(text)) return { problem: `“${typed}”不是完整的年月日，${FIX}` };
  return { problem: `“${typed.slice(0, 40)}”不是有效的日期，${FIX}` };
}
