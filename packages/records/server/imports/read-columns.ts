import { isCoded, isMasked, readField } from '@qmc/contract';
import type { Field, FieldValue } from '@qmc/contract';
import { cellText, foldHeader, readCell } from '@qmc/spreadsheet';
import type { Cell } from '@qmc/spreadsheet';
import { ID_COLUMN, importableFields, KEPT_COLUMN, loose, OWN_COLUMNS } from '../../contract';
import { cellKindOf } from '../exports/output-columns';
import { isDetail } from './details';
import { headerOf } from './import-columns';
import type { Layout } from './import-columns';
import { isContact } from './read-contacts';

/** What one cell says. `text` with a `problem` is readable, but not as its field. */
export interface Reading {
  text?: string;
  value?: FieldValue;
  problem?: string;
  masked?: string;
  warning?: string;
  /** The cell's own text, if the user has chosen another. */
  replaced?: string;
}

/** The end of a period, where the cell holds something other than one date. */
function readEnding(field: Field, cell: Cell): Reading | undefined {
  if (typeof cell !== 'string' || cell.length > 60) return undefined;
  const text = cell.normalize('NFKC').trim();
  if (/^(长期|永久)(有效)?$/.test(text)) return { warning: `${field.label}“${text}”按未填写处理` };
  const [, first = '', last = ''] =
    /^自?(\d{4}.{4,}?)\s*[\p{Pd}~至到]+\s*(\d{4}.{4,}?)止?$/u.exec(text) ?? [];
  const [from, to] = [first, last].map((each) => readCell(each, 'date', false).text);
  if (!from || !to || from > to) return undefined;
  return { ...readField(field, to), warning: `${field.label}填的是起止日期，只读入了截止的那一天` };
}

/** A matched column, which reads its cells. */
export interface Column {
  index: number;
  header: string;
  name: string;
  field: Field | undefined;
  isDetail: boolean;
  read(cell: Cell): Reading;
}

function readOneCell(
  { date1904, importer }: Layout,
  name: string,
  field: Field | undefined,
  cell: Cell,
): Reading {
  if (name === KEPT_COLUMN.field)
    return { text: readCell(cell, 'text', date1904).text ?? unlessBlankOrError(cell) };
  const { label } = field ?? ID_COLUMN;
  const ending = field?.type === 'date' && field.notBefore && readEnding(field, cell);
  if (ending) return ending;
  const { text, problem } = readCell(cell, field ? cellKindOf(field) : 'code', date1904);
  if (problem !== undefined) return { problem: `${label}：${problem}`, text: unlessBlankOrError(cell) };
  if (text === null) return {};
  if (!field || isCoded(field)) return { text, ...readField({ type: 'text', label, max: 300 }, text) };
  if (field.sensitive && isMasked(text)) return { masked: text };
  return { text, ...(importer.spellings?.[name]?.(text) ?? readField(field, text)) };
}

/** The text of a cell that cannot be trusted, such as a rounded number, and may yet tell a person something. */
function unlessBlankOrError(cell: Cell): string | undefined {
  const text = cellText(cell).trim();
  return readCell(text, 'text', false).text === null || text.startsWith('#') ? undefined : text;
}

/** A number goes to the first field that is free, so the columns that are likeliest to hold the main one lead. */
function rankOf({ header, field }: Column): number {
  if (!field || !isContact(field)) return 0;
  const isAmong = (headers: readonly string[] = []): number =>
    headers.map(foldHeader).indexOf(foldHeader(header));
  if (isAmong(field.joins) >= 0) return 300;
  const rank = isAmong([field.label, ...(field.synonyms ?? [])]);
  return (field.type === 'landline' ? 100 : 0) + (rank < 0 ? 50 : rank);
}

export function columnsOf(layout: Layout): Column[] {
  const fields = importableFields(layout.type);
  const others = [KEPT_COLUMN, ...OWN_COLUMNS].map(({ field }) => field);
  const columns = layout.columns.flatMap((column, index): Column[] => {
    const name = layout.fields[index] ?? '';
    const field = fields[name];
    if (!field && !others.includes(name)) return [];
    const header = headerOf(column);
    const choices = layout.values.filter((choice) => foldHeader(choice.column) === foldHeader(header));
    const chosen = new Map(choices.map(({ text, value }) => [loose(text), value]));
    const readAnew = (cell: Cell): Reading => {
      const reading = readOneCell(layout, name, field, cell);
      const own =
        chosen.size > 0 && String((field && isCoded(field) && reading.value) || cellText(cell).trim());
      const value = own ? chosen.get(loose(own)) : undefined;
      return own && value !== undefined
        ? { ...readOneCell(layout, name, field, value), replaced: own }
        : reading;
    };
    // A coded column repeats a few texts.
    const known = new Map<Cell, Reading>();
    const recall = (cell: Cell): Reading =>
      known.get(cell) ?? known.set(cell, readAnew(cell)).get(cell) ?? {};
    const read = field && isCoded(field) ? recall : readAnew;
    return [{ index, header, name, field, isDetail: isDetail(layout.type, name), read }];
  });
  return columns.sort((one, other) => rankOf(one) - rankOf(other));
}
