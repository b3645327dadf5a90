import { PassThrough, Readable } from 'node:stream';
import { CHOICES_SHEET, NOTES_SHEET } from '../own-sheets';
import type { OutputTable } from './output-table';
import { sheetPath, workbookParts } from './workbook-parts';
import { choicesSheet, notesSheet, tableSheet } from './worksheets';

/** Excel does not open a workbook with a sheet name that it would not allow. */
function sheetName(name: string): string {
  const allowed = name
    .slice(0, 31)
    .replace(/[\\/?*[\]:'\p{Cc}\p{Cs}]/gu, ' ')
    .trim();
  return ['', 'history', NOTES_SHEET, CHOICES_SHEET].includes(allowed.toLowerCase()) ? 'Sheet1' : allowed;
}

/** Writes the XML itself: exceljs takes rows however slow the reader is, and does not escape text such as `_x000D_`. */
export async function* xlsxPieces(table: OutputTable): AsyncIterable<Buffer> {
  const { columns, notes = [], more = [] } = table;
  const tables = [table, ...more];
  const extras: { name: string; xml: string; hidden?: boolean }[] = [];
  if (notes.length > 0) extras.push({ name: NOTES_SHEET, xml: notesSheet(notes) });
  if (columns.some(({ choices }) => choices?.length)) {
    extras.push({ name: CHOICES_SHEET, xml: choicesSheet(columns), hidden: true });
  }

  const { default: yazl } = await import('yazl');
  const zip = new yazl.ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error): void => void output.destroy(error);
  const sheets = tables.map((each) =>
    Readable.from(tableSheet(each), { objectMode: false }).on('error', fail),
  );
  const names = tables.map(({ name }) => ({ name: sheetName(name) }));
  zip.on('error', fail);
  for (const [path, xml] of Object.entries(workbookParts([...names, ...extras]))) {
    zip.addBuffer(Buffer.from(xml), path);
  }
  sheets.forEach((sheet, index) => zip.addReadStream(sheet, sheetPath(index)));
  extras.forEach(({ xml }, index) => zip.addBuffer(Buffer.from(xml), sheetPath(index + sheets.length)));
  zip.end();
  try {
    yield* output as AsyncIterable<Buffer>;
  } finally {
    for (const sheet of sheets) sheet.destroy();
  }
}
