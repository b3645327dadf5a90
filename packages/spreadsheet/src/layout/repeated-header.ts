import { cellText } from '../cells/cell-text';
import { foldHeader, type Vocabulary } from '../headers';
import { refusals } from '../refusals';
import type { Cell, TableRow } from '../table';
import { countKnown, filledCells } from './find-header';

function fold(cell: Cell | undefined): string {
  return foldHeader(cellText(cell ?? null));
}

/** Recognises the header's rows when they come again. Rows under a different header would be misread, so that is refused. */
export function repeatsOf(band: readonly TableRow[], isKnown: Vocabulary): (row: TableRow) => boolean {
  const headers = band.map(([, cells]) => cells.map(fold));
  const titles = new Set(headers.flat());

  return ([row, cells]) => {
    // Folding every cell of every row would be slow, and a header starts with a title.
    const first = cells.find((cell) => cell !== null);
    if (typeof first !== 'string' || !(titles.has(foldHeader(first)) || isKnown(first))) return false;
    const folded = cells.map(fold);
    const filled = filledCells(cells).length;
    const isSame = (header: string[]): boolean =>
      folded.every((title, column) => title === '' || title === header[column]) &&
      filled * 2 >= header.filter(Boolean).length;
    if (headers.some(isSame)) return true;
    const known = countKnown(cells, isKnown);
    if (known > 1 && known * 2 > filled && !/[:：]/.test(first)) throw refusals.secondHeader(row);
    return false;
  };
}
