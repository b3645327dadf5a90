import { MAX_COLUMNS, MAX_ROWS } from '../limits';
import { refusals } from '../refusals';
import type { Cell, TableRow } from '../table';

/** Rows count from 1 and columns from 0; both ends are included. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export interface Sheet {
  name: string;
  hidden: boolean;
  /** May stop once it has `enoughRows`, and may then lack its merges. */
  read(enoughRows?: number): Promise<Grid>;
}

export interface Book {
  sheets: Sheet[];
  date1904: boolean;
}

// The exact limit applies once the titles, headings and footers are known.
const MAX_SHEET_ROWS = MAX_ROWS * 1.1;
const VISIBLE = /[^\s\u200b\u200e\u200f\u2060]/;

/** A sheet as every format gives it: only the rows that hold something, with cells by the sheet's columns. */
export class Grid {
  rows: TableRow[] = [];
  readonly merges: Merge[] = [];
  readonly hiddenRows = new Set<number>();
  /** In delimited text, a stray separator moves the rest of its row to the right. */
  canShift = false;

  /** Takes `cells` over. */
  add(row: number, cells: (Cell | undefined)[]): void {
    let width = 0;
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column] ?? null;
      if (cell === null || (typeof cell === 'string' && !VISIBLE.test(cell))) cells[column] = null;
      else width = column + 1;
    }
    if (width === 0) return;
    if (width > MAX_COLUMNS) throw refusals.tooManyColumns(row);
    if (this.rows.length >= MAX_SHEET_ROWS) throw refusals.tooManyRows();
    this.rows.push([row, cells.slice(0, width) as Cell[]]);
  }
}

export function singleSheetBook(grid: Grid): Book {
  return { date1904: false, sheets: [{ name: 'Sheet1', hidden: false, read: () => Promise.resolve(grid) }] };
}
