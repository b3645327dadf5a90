import { setImmediate } from 'node:timers/promises';
import { columnLetter } from '../addresses';
import { isRounded } from '../cells/cell-text';
import { STORED_ERRORS } from '../cells/error-values';
import { dateToSerial } from '../cells/serial-dates';
import { CHOICES_SHEET } from '../own-sheets';
import type { Cell } from '../table';
import type { OutputColumn, OutputTable } from './output-table';
import { STYLE } from './styles';
import { MAIN_NAMESPACE, XML_DECLARATION, xmlAttribute, xmlText } from './xml-text';

const OPENING = `${XML_DECLARATION}<worksheet xmlns="${MAIN_NAMESPACE}">`;
const FROZEN_HEADER =
  '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';
const COLUMN_STYLES = { text: STYLE.text, code: STYLE.text, date: STYLE.date, number: STYLE.general };
/** V8 frees a small text at once, and a large one only in a full collection. */
const PIECE_ROWS = 40;
const LAST_ROW = 1_048_576;
const MAX_CELL_LENGTH = 32_767;
const CUT_MARK = '…（内容过长，已截断）';

/** Excel calls a workbook damaged when a cell is longer, as a rejected one from a CSV can be. */
function fitted(text: string): string {
  if (text.length <= MAX_CELL_LENGTH) return text;
  return text.slice(0, MAX_CELL_LENGTH - CUT_MARK.length).replace(/\p{Cs}$/u, '') + CUT_MARK;
}

function cellXml(cell: Cell, address: string, style: number): string {
  if (cell === null || cell === '') return '';
  if (typeof cell === 'string') {
    const space = /^\s|\s$|\n/.test(cell) ? ' xml:space="preserve"' : '';
    return `<c r="${address}" s="${style}" t="inlineStr"><is><t${space}>${xmlText(fitted(cell))}</t></is></c>`;
  }
  if ('date' in cell) {
    const serial = dateToSerial(cell.date);
    if (serial === undefined) return cellXml(cell.date, address, style);
    return `<c r="${address}" s="${STYLE.date}"><v>${serial}</v></c>`;
  }
  if ('error' in cell) {
    return `<c r="${address}" s="${style}" t="e"><v>${STORED_ERRORS.has(cell.error) ? cell.error : '#N/A'}</v></c>`;
  }
  const { number, shown = '' } = cell;
  if (!Number.isFinite(number)) return cellXml({ error: '#NUM!' }, address, style);
  if (/^0\d+$/.test(shown) && Number(shown) === number && !isRounded(number))
    return cellXml(shown, address, style);
  // A text column keeps its format, so that an id typed over a rounded one stays whole.
  const numeric = Number.isInteger(number) && Math.abs(number) >= 1e11 ? STYLE.digits : STYLE.general;
  return `<c r="${address}" s="${style === STYLE.text ? style : numeric}"><v>${number}</v></c>`;
}

function rowXml(cells: readonly Cell[], row: number, styleOf: (column: number) => number): string {
  const xml = cells.map((cell, column) => cellXml(cell, `${columnLetter(column)}${row}`, styleOf(column)));
  return `<row r="${row}">${xml.join('')}</row>`;
}

function columnsXml(columns: readonly { width: number; style: number }[]): string {
  const xml = columns.map(
    ({ width, style }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${Math.min(width, 255)}" style="${style}" customWidth="1"/>`,
  );
  return xml.length > 0 ? `<cols>${xml.join('')}</cols>` : '';
}

function validationXml({ header, hint, choices = [] }: OutputColumn, index: number): string {
  if (!hint && choices.length === 0) return '';
  const letter = columnLetter(index);
  const prompt = hint
    ? ` showInputMessage="1" promptTitle="${xmlAttribute(header, 32)}" prompt="${xmlAttribute(hint, 255)}"`
    : '';
  const opening = `<dataValidation allowBlank="1" sqref="${letter}2:${letter}${LAST_ROW}"${prompt}`;
  if (choices.length === 0) return `${opening}/>`;
  return (
    `${opening} type="list" errorStyle="warning" showErrorMessage="1" error="所填内容不在下拉选项中，导入时可能被拒绝。">` +
    `<formula1>'${CHOICES_SHEET}'!$${letter}$1:$${letter}$${choices.length}</formula1></dataValidation>`
  );
}

export async function* tableSheet({ columns, rows }: OutputTable): AsyncIterable<string> {
  const looks = columns.map(({ header, kind, width }) => ({
    width: width ?? Math.max(kind === 'text' || kind === 'code' ? 22 : 12, header.length * 2 + 2),
    style: COLUMN_STYLES[kind],
  }));
  const headers = columns.map(({ header }) => header);
  yield `${OPENING}${FROZEN_HEADER}${columnsXml(looks)}<sheetData>${rowXml(headers, 1, () => STYLE.header)}`;

  const styleOf = (column: number): number => looks[column]?.style ?? STYLE.text;
  let row = 1;
  for await (const batch of rows) {
    if (row + batch.length > LAST_ROW) throw new RangeError(`A sheet holds at most ${LAST_ROW} rows`);
    for (let from = 0; from < batch.length; from += PIECE_ROWS)
      yield batch
        .slice(from, from + PIECE_ROWS)
        .map((cells) => rowXml(cells, ++row, styleOf))
        .join('');
    await setImmediate();
  }
  const validations = columns.map(validationXml).filter(Boolean);
  const rules = `<dataValidations count="${validations.length}">${validations.join('')}</dataValidations>`;
  yield `</sheetData>${validations.length > 0 ? rules : ''}</worksheet>`;
}

export function notesSheet(notes: readonly (readonly string[])[]): string {
  const looks = Array.from({ length: Math.max(...notes.map((cells) => cells.length)) }, (_, column) => ({
    width: Math.min(80, Math.max(10, ...notes.map((cells) => (cells[column]?.length ?? 0) * 2 + 2))),
    style: STYLE.note,
  }));
  const rows = notes.map((cells, index) => rowXml(cells, index + 1, () => STYLE.note));
  return `${OPENING}${columnsXml(looks)}<sheetData>${rows.join('')}</sheetData></worksheet>`;
}

/** Each list stands in the column that offers it. Written into a rule itself, a list could have only 255 characters. */
export function choicesSheet(columns: readonly OutputColumn[]): string {
  const length = Math.max(...columns.map(({ choices }) => choices?.length ?? 0));
  const rows = Array.from({ length }, (_, index) => {
    const cells = columns.map(({ choices }) => choices?.[index] ?? null);
    return rowXml(cells, index + 1, () => STYLE.text);
  });
  return `${OPENING}<sheetData>${rows.join('')}</sheetData></worksheet>`;
}
