import { openBook } from './formats/open-book';
import { vocabularyOf } from './headers';
import { chooseSheet } from './layout/choose-sheet';
import { extractTable } from './layout/extract-table';
import type { TableOutline, TableRow } from './table';

/** From a file's bytes to its table, in the calling thread. */
export async function parseTable(
  content: Buffer,
  options: { headers: readonly string[]; sheet?: string | undefined },
): Promise<{ outline: TableOutline; rows: TableRow[] }> {
  const isKnown = vocabularyOf(options.headers);
  const book = await openBook(content, isKnown);
  const choice = await chooseSheet(book.sheets, isKnown, options.sheet);
  const { columns, rows, remarks } = extractTable(await choice.sheet.read(), isKnown);
  const outline = {
    sheet: choice.sheet.name,
    sheets: choice.names,
    columns,
    rowCount: rows.length,
    date1904: book.date1904,
    remarks: [...choice.remarks, ...remarks],
  };
  return { outline, rows };
}
