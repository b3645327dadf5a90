import { fieldOf, ID_COLUMN, isCoded, isMasked, readField, VERSION_COLUMN } from '@qmc/contract';
import type { Field, FieldValue } from '@qmc/contract';
import { readCell } from '@qmc/spreadsheet';
import type { Cell, TableRow } from '@qmc/spreadsheet';
import { cellKindOf } from '../exports/output-columns';
import type { Row } from '../records/columns';
import type { Layout } from './import-columns';

/** A row on its way to becoming a record. */
export interface ReadRow {
  row: number;
  /** From the id column of an export. */
  id?: string;
  /** The version that the record had in that export. */
  version?: number;
  /** Blank and masked cells are absent, so they erase nothing. */
  values: Row;
  /** The text of each coded field, until it is looked up. */
  labels: Record<string, string>;
  /** The text of each masked cell. */
  masked: Record<string, string>;
  problems: { field: string | null; message: string }[];
  warnings: string[];
}

// Real lists mix these in one column.
const NEIGHBOURS: Partial<Record<Field['type'], Field['type']>> = {
  creditCode: 'registrationNumber',
  mobile: 'landline',
  landline: 'mobile',
};

/** Keeps a value that belongs in a neighbouring field there, if that is free. */
function moveToNeighbour(
  { type, columns, fields }: Layout,
  read: ReadRow,
  from: string,
  text: string,
): boolean {
  const field = fieldOf(type, from);
  const [name, other] =
    Object.entries(type.fields).find(([, each]) => each.type === NEIGHBOURS[field.type]) ?? [];
  const value = other && readField(other, text).value;
  if (!name || !value || (read.values[name] ?? value) !== value) return false;
  read.values[name] = value;
  read.warnings.push(
    `“${columns[fields.indexOf(from)]?.header || field.label}”列中填的是${other.label}，已存入“${other.label}”`,
  );
  return true;
}

/** What one cell says. `text` with a `problem` is readable, but not as its field. */
interface Reading {
  text?: string;
  value?: FieldValue;
  problem?: string;
  masked?: string;
  warning?: string;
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

function readOneCell(field: Field | undefined, cell: Cell, date1904: boolean): Reading {
  const { label } = field ?? ID_COLUMN;
  const ending = field?.type === 'date' && field.notBefore && readEnding(field, cell);
  if (ending) return ending;
  const { text, problem } = readCell(cell, field ? cellKindOf(field) : 'code', date1904);
  if (problem !== undefined) return { problem: `${label}：${problem}` };
  if (text === null) return {};
  if (!field || isCoded(field)) return readField({ type: 'text', label, max: 300 }, text);
  if (field.sensitive && isMasked(text)) return { masked: text };
  const { value, problem: unfit } = readField(field, text);
  return { text, value, problem: unfit };
}

/** Cleans and checks each cell, as a form would. It needs no database. */
export function readRows(layout: Layout, rows: readonly TableRow[]): ReadRow[] {
  const columns = layout.fields.flatMap((name, index) => {
    if (name === null || layout.type.fields[name]?.derived) return [];
    const field = layout.type.fields[name];
    // Many columns repeat a few texts.
    return [{ name, index, field, coded: field && isCoded(field), known: new Map<Cell, Reading>() }];
  });
  const surplus = [...layout.columns.keys()].filter(
    (index) => layout.columns[index]?.surplus && !layout.fields[index],
  );
  return rows.map(([row, cells]) => {
    const read: ReadRow = {
      row,
      values: {},
      labels: { ...layout.preset },
      masked: {},
      problems: [],
      warnings: [],
    };
    if (surplus.some((index) => cells[index] !== null))
      read.problems.push({ field: null, message: '单元格比表头多，内容可能因多余的分隔符而错位' });
    const failed: [name: string, problem: string, text?: string][] = [];
    for (const { name, index, field, coded, known } of columns) {
      const cell = cells[index] ?? null;
      let reading = known.get(cell);
      if (!reading) known.set(cell, (reading = readOneCell(field, cell, layout.date1904)));
      const { text, value = null, problem, masked, warning } = reading;
      if (warning) read.warnings.push(warning);
      if (problem !== undefined) failed.push([name, problem, text]);
      else if (masked) read.masked[name] = masked;
      else if (value === null) continue;
      else if (name === VERSION_COLUMN.field)
        read.version = /^\d+$/.test(String(value)) ? Number(value) : undefined;
      else if (!field) read.id = String(value);
      else if (coded) read.labels[name] = String(value);
      else read.values[name] = value;
    }
    for (const [name, message, text] of failed)
      if (!text || !moveToNeighbour(layout, read, name, text)) read.problems.push({ field: name, message });
    return read;
  });
}
