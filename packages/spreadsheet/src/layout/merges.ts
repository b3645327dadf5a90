import type { Merge } from '../formats/grid';
import type { TableRow } from '../table';

function firstAtOrBelow(rows: readonly TableRow[], row: number): number {
  let low = 0;
  let high = rows.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rows[middle]?.[0] ?? Infinity) < row) low = middle + 1;
    else high = middle;
  }
  return low;
}

function rowsOf(rows: readonly TableRow[], { top, bottom }: Merge): TableRow[] {
  return rows.slice(firstAtOrBelow(rows, top), firstAtOrBelow(rows, bottom + 1));
}

/** Some programs keep values under a merged cell, where nobody sees them. Returns the rows that still hold something. */
export function clearCovered(rows: TableRow[], merges: readonly Merge[]): TableRow[] {
  for (const merge of merges) {
    for (const [row, cells] of rowsOf(rows, merge)) {
      cells.fill(null, row === merge.top ? merge.left + 1 : merge.left, merge.right + 1);
    }
  }
  return merges.length === 0 ? rows : rows.filter(([, cells]) => cells.some((cell) => cell !== null));
}

/** Gives each row the value of a cell merged down into it. Returns the columns so filled, by row. */
export function fillDown(rows: readonly TableRow[], merges: readonly Merge[]): Map<number, number[]> {
  const filled = new Map<number, number[]>();
  for (const merge of merges) {
    const [first, ...others] = rowsOf(rows, merge);
    const value = first?.[0] === merge.top ? (first[1][merge.left] ?? null) : null;
    if (value === null) continue;
    for (const [row, cells] of others) {
      while (cells.length < merge.left) cells.push(null);
      cells[merge.left] = value;
      filled.set(row, [...(filled.get(row) ?? []), merge.left]);
    }
  }
  return filled;
}
