import { cellText } from '../cells/cell-text';
import type { Grid, Merge } from '../formats/grid';
import type { Vocabulary } from '../headers';
import type { Cell, TableRow } from '../table';

export const HEADER_SEARCH_ROWS = 100;

export interface Header {
  /** The places of its first and last rows in the grid's rows. */
  first: number;
  last: number;
  isRecognised: boolean;
  /** By the sheet's columns. */
  titles: { header: string; group?: string }[];
}

export function filledCells(cells: readonly Cell[]): NonNullable<Cell>[] {
  return cells.filter((cell) => cell !== null);
}

export function countKnown(cells: readonly Cell[], isKnown: Vocabulary): number {
  return new Set(cells.filter((cell) => typeof cell === 'string' && isKnown(cell))).size;
}

/** A line of a form, such as 填报单位：某协会. */
function isFormLine(cells: readonly Cell[]): boolean {
  const filled = filledCells(cells);
  return filled.filter((cell) => /^[^(（]{1,12}[:：]/.test(cellText(cell))).length * 2 >= filled.length;
}

/** The row with the most known titles or, failing that, the first that is mostly text and about as full as any. */
export function findHeaderRow(
  rows: readonly TableRow[],
  isKnown: Vocabulary,
): { index: number; known: number } {
  const top = rows.slice(0, HEADER_SEARCH_ROWS).map(([, cells]) => filledCells(cells));
  const widest = Math.max(...top.map((cells) => cells.length));
  const plausible = top.findIndex(
    (cells) =>
      cells.length * 2 > widest &&
      cells.filter((cell) => typeof cell === 'string').length * 2 >= cells.length &&
      !isFormLine(cells),
  );
  const scores = top.map((cells, index) => {
    const known = countKnown(cells, isKnown);
    // A label such as 联系人： in a form line, or a stray 备注 among the data, does not make a header.
    if (isFormLine(cells) && (known < cells.length || known === 1) && widest > 1) return 0;
    const isStray = known === 1 && plausible >= 0 && index > plausible + 3 && widest > 1;
    return isStray ? 0 : known;
  });
  const best = Math.max(...scores);
  return best >= 1
    ? { index: scores.indexOf(best), known: best }
    : { index: Math.max(plausible, 0), known: 0 };
}

/** Whether two rows are the upper and lower parts of one header. */
function belongTogether(
  above: TableRow | undefined,
  below: TableRow | undefined,
  merges: readonly Merge[],
  isKnown: Vocabulary,
): boolean {
  if (!above || !below || below[0] !== above[0] + 1) return false;
  const [[row, upper], [, lower]] = [above, below];
  if (isFormLine(upper)) return false;
  const spans = merges.filter(({ top, bottom }) => top <= row && bottom >= row);
  const isGrouped = spans.some(
    ({ bottom, left, right }) => bottom === row && filledCells(lower.slice(left, right + 1)).length > 1,
  );
  if (spans.some(({ bottom, left }) => bottom > row && (upper[left] ?? null) !== null)) {
    if (isGrouped || countKnown(lower, isKnown) > 0) return true;
  }
  const isTitle =
    filledCells(upper).length === 1 && upper.length <= lower.findIndex((cell) => cell !== null) + 1;
  if (isTitle || countKnown(lower, isKnown) === 0) return false;
  if (isGrouped) return true;
  // Without merges, as in a CSV, each of the two rows has gaps that the other fills.
  return (
    upper.some(
      (cell, column) => typeof cell === 'string' && isKnown(cell) && (lower[column] ?? null) === null,
    ) && lower.some((cell, column) => cell !== null && (upper[column] ?? null) === null)
  );
}

function titlesOf(band: readonly TableRow[], merges: readonly Merge[]): Header['titles'] {
  const width = Math.max(...band.map(([, cells]) => cells.length));
  const lowest = band.at(-1)?.[1] ?? [];

  function textAt([row, cells]: TableRow, column: number): string {
    const own = cellText(cells[column] ?? null);
    if (own || cells === lowest || (lowest[column] ?? null) === null) return own;
    const across = merges.filter(({ top, left, right }) => top === row && right > left);
    if (across.length > 0) {
      const merge = across.find(({ left, right }) => left <= column && column <= right);
      return merge ? cellText(cells[merge.left] ?? null) : '';
    }
    // An unmerged group reaches to the right for as long as there are titles under it.
    return column > 0 && (lowest[column - 1] ?? null) !== null ? textAt([row, cells], column - 1) : '';
  }

  return Array.from({ length: width }, (_, column) => {
    const texts = new Set(band.map((row) => textAt(row, column)).filter(Boolean));
    const [header = '', group] = [...texts].reverse();
    return group === undefined ? { header } : { header, group };
  });
}

export function findHeader({ rows, merges }: Grid, isKnown: Vocabulary): Header {
  const { index, known } = findHeaderRow(rows, isKnown);
  const lastRow = rows[index + 2]?.[0] ?? Infinity;
  const nearby = merges.filter(({ top }) => top <= lastRow);
  let first = index;
  let last = index;
  while (index - first < 2 && belongTogether(rows[first - 1], rows[first], nearby, isKnown)) first--;
  while (last - first < 2 && belongTogether(rows[last], rows[last + 1], nearby, isKnown)) last++;
  return { first, last, isRecognised: known > 0, titles: titlesOf(rows.slice(first, last + 1), nearby) };
}
