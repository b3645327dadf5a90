import { columnLetter } from '../addresses';
import type { Grid } from '../formats/grid';
import type { Vocabulary } from '../headers';
import { MAX_ROWS } from '../limits';
import { refusals } from '../refusals';
import type { Remark, TableColumn, TableRow } from '../table';
import { asideOf, type Aside } from './asides';
import { filledCells, findHeader, type Header } from './find-header';
import { clearCovered, fillDown } from './merges';
import { repeatsOf } from './repeated-header';
import { capped, guessedHeader, hiddenRows, skipped } from './row-remarks';

/** The rows below the header that are data. Adds a remark for each of the others. */
function dataRows(
  grid: Grid,
  { first, last, titles }: Header,
  isKnown: Vocabulary,
  remarks: Remark[],
): TableRow[] {
  const body = grid.rows.slice(last + 1);
  const isRepeat = repeatsOf(grid.rows.slice(first, last + 1), isKnown);
  const inherited = fillDown(body, grid.merges);
  const mergedAcross = new Set(
    grid.merges
      .filter(({ left, right }) => titles.slice(left, right + 1).filter(({ header }) => header).length > 1)
      .map(({ top, left }) => `${top}:${left}`),
  );
  const sample = body.slice(0, 1000);
  const othersAreFuller =
    sample.filter(([, cells]) => filledCells(cells).length > 1).length * 3 >= sample.length;
  let previous: Aside | undefined;

  return body.filter((row) => {
    const [number, cells] = row;
    const fromAbove = inherited.get(number);
    const own = fromAbove ? cells.map((cell, column) => (fromAbove.includes(column) ? null : cell)) : cells;
    const column = own.findIndex((cell) => cell !== null);
    const around = {
      header: titles[column]?.header ?? '',
      continues: fromAbove !== undefined,
      mergedAcross: mergedAcross.has(`${number}:${column}`),
      othersAreFuller,
      followsHeader: row === body[0],
      previous,
    };
    previous = isRepeat([number, own]) ? '重复的表头' : asideOf(filledCells(own), around);
    if (previous) remarks.push(skipped(row, previous));
    return previous === undefined;
  });
}

/** The sheet's columns that have a header or a value. */
function usedColumns(titles: Header['titles'], rows: readonly TableRow[]): number[] {
  const used = titles.map(({ header }) => header !== '');
  for (const [, cells] of rows) {
    for (let column = 0; column < cells.length; column++) used[column] ||= cells[column] !== null;
  }
  return used.flatMap((isUsed, column) => (isUsed ? [column] : []));
}

/** Finds the table in a sheet. Uses the grid up, as a copy would double the memory. */
export function extractTable(
  grid: Grid,
  isKnown: Vocabulary,
): { columns: TableColumn[]; rows: TableRow[]; remarks: Remark[] } {
  grid.rows = clearCovered(grid.rows, grid.merges);
  if (grid.rows.length === 0) throw refusals.empty();
  const header = findHeader(grid, isKnown);
  const remarks = grid.rows.slice(0, header.first).map((row) => skipped(row, '表头上方的内容'));
  if (!header.isRecognised) remarks.push(guessedHeader(grid.rows[header.first]?.[0] ?? 1));
  const rows = dataRows(grid, header, isKnown, remarks);
  if (rows.length > MAX_ROWS) throw refusals.tooManyRows();

  const used = usedColumns(header.titles, rows);
  const hasGaps = used.at(-1) !== used.length - 1;
  for (const row of rows) {
    const cells = row[1];
    if (hasGaps || cells.length !== used.length) row[1] = used.map((column) => cells[column] ?? null);
  }
  const hidden = rows.map(([row]) => row).filter((row) => grid.hiddenRows.has(row));
  return {
    columns: used.map((column) => ({
      letter: columnLetter(column),
      header: '',
      ...header.titles[column],
      ...(grid.canShift && column >= header.titles.length && { surplus: true }),
    })),
    rows,
    remarks: [...hiddenRows(hidden), ...capped(remarks)],
  };
}
