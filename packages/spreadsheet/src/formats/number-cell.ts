import SSF from 'ssf';
import { serialToDate } from '../cells/serial-dates';
import type { Cell } from '../table';

/** A built-in format's id, or a format code. */
export type NumberFormat = number | string;

// Workbooks give only the id of a built-in format.
export const EAST_ASIAN_DATE_IDS = [27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58];
const DATE_IDS = new Set([14, 15, 16, 17, 22, ...EAST_ASIAN_DATE_IDS]);
/** As in `[$-804]000000`. It shows nothing, but the library prints a dollar sign for it. */
const LOCALE = /\[\$-[^\]]*\]/g;

function isDateFormat(format: NumberFormat): boolean {
  if (typeof format === 'number') return DATE_IDS.has(format);
  const tokens = format.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '');
  return !/[0#]/.test(tokens.replace(/s\.0+/i, 's')) && /[yd]|mmm/i.test(tokens);
}

function show(format: NumberFormat, number: number): string {
  try {
    return SSF.format(format, number).trim();
  } catch {
    // A format that the library does not know changes only how the number looks.
    return String(number);
  }
}

/** Makes the cells for numbers of one format. */
export function numberCells(format: NumberFormat, date1904: boolean): (number: number) => Cell {
  if (format === 0 || format === 49 || format === 'General' || format === '@')
    return (number) => ({ number });
  if (isDateFormat(format)) {
    return (number) => {
      const date = serialToDate(number, date1904);
      return date === undefined ? { number } : { date };
    };
  }
  const plain = typeof format === 'string' ? format.replace(LOCALE, '') : format;
  return (number) => {
    const shown = show(plain, number);
    return shown === String(number) ? { number } : { number, shown };
  };
}
