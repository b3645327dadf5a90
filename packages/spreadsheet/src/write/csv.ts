import { setImmediate } from 'node:timers/promises';
import { cellText, isRounded, plainNumber } from '../cells/cell-text';
import { isErrorValue } from '../cells/error-values';
import { guardFormula } from '../formula-guard';
import type { Cell } from '../table';
import type { OutputTable } from './output-table';

/** Digits that Excel would shorten, strip of zeros or take for an exponent, unless a tab follows them. */
const FRAGILE = /^(\d{12,}|0\d+|\d+(\.\d+)?e[+-]?\d+)$/i;
// Any usual separator is quoted, as Excel splits on the one of its locale.
const NEEDS_QUOTES = /[",;|，\t\r\n]|^\s/;

// Most cells need none of the care below, and one test says so.
const PLAIN = /^[\u4e00-\u9fffa-z][^",;|，\t\r\n]*$/i;

function field(cell: Cell): string {
  if (cell === null) return '';
  if (typeof cell === 'string') {
    if (PLAIN.test(cell)) return cell;
    const text = FRAGILE.test(cell) ? `${cell}\t` : guardFormula(cell);
    return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }
  if ('date' in cell) return cell.date;
  if ('error' in cell) return isErrorValue(cell.error) ? cell.error : '#N/A';
  // In full, a rounded id would look sound when the file comes back.
  if (isRounded(cell.number)) return cellText({ number: cell.number });
  const digits =
    cell.shown !== undefined && /^0\d+$/.test(cell.shown) ? cell.shown : plainNumber(cell.number);
  return FRAGILE.test(digits) ? field(digits) : digits;
}

function line(cells: readonly Cell[]): string {
  return `${cells.map(field).join(',')}\r\n`;
}

export async function* csvPieces({ columns, rows }: OutputTable): AsyncIterable<Buffer> {
  // Without the mark, Excel reads the file as GBK.
  yield Buffer.from(`\ufeff${line(columns.map(({ header }) => header))}`);
  for await (const batch of rows) {
    if (batch.length > 0) yield Buffer.from(batch.map(line).join(''));
    // Rows that are ready at once and a fast reader would otherwise keep other requests waiting.
    await setImmediate();
  }
}
