import { isCoded, readField } from '@qmc/contract';
import type { Cell, TableRow } from '@qmc/spreadsheet';
import { KEPT_COLUMN, VERSION_COLUMN } from '../../contract';
import type { Row } from '../storage/columns';
import type { Aside } from './details';
import type { Layout } from './import-columns';
import { columnsOf } from './read-columns';
import type { Column, Reading } from './read-columns';
import { isContact, placeContacts } from './read-contacts';
import { readRegion } from './read-region';

/** A row on its way to becoming a record. */
export interface ReadRow {
  row: number;
  /** From the id column of an export. */
  id?: string;
  /** The version that the record had in that export. */
  version?: number;
  /** Blank and masked cells are absent, so they erase nothing. */
  values: Row;
  /** The text of each coded field, until it is looked up. Several columns give a line each. */
  labels: Record<string, string>;
  /** The index of the column that each came from. */
  labelColumns: Record<string, number>;
  /** The text of each masked cell. */
  masked: Record<string, string>;
  /** The values of the type's `importFields`, once the row is planned. */
  extra: Row;
  asides: Aside[];
  /** The cells that are none of their column's options, or for which the user has chosen a value. */
  unknown: { column: number; text: string }[];
  problems: { field: string | null; message: string }[];
  warnings: string[];
}

/** It takes the place of a preset, and follows the label of another column. */
function addLabel({ labels, labelColumns }: ReadRow, { name, index }: Column, text: string): void {
  labels[name] = name in labelColumns ? `${String(labels[name])}\n${text}` : text;
  labelColumns[name] ??= index;
}

interface RegionCell {
  column: Column;
  text: string;
  /** What the user has chosen for this text. Null leaves it out. */
  chosen?: string | null;
}

/** A choice for one row's 鼓楼区 is not about a row whose city says which 鼓楼区 it has. */
function withChoices(read: ReadRow, cells: readonly RegionCell[]): RegionCell[] {
  if (cells.every(({ chosen }) => chosen === undefined)) return [...cells];
  const { unread } = readRegion(cells.map(({ text }) => text));
  return cells.flatMap(({ column, text, chosen }, index) => {
    if (chosen === undefined || (cells.length > 1 && !unread.includes(index))) return { column, text };
    read.unknown.push({ column: column.index, text });
    return chosen === null ? [] : { column, text: chosen };
  });
}

function joinRegion(read: ReadRow, cells: readonly RegionCell[]): void {
  const { region, unread, former } = readRegion(cells.map(({ text }) => text));
  const [first] = cells;
  if (!first) return;
  const { name, field } = first.column;
  // Looked up as any label is, since the record may hold one of the regions that it could mean.
  if (!region && cells.length === 1) addLabel(read, first.column, first.text);
  else {
    if (region) read.values[name] = region.code;
    for (const [index, { column, text }] of cells.entries()) {
      if (former.includes(index))
        read.warnings.push(`“${text}”已撤销或改名，按“${String(region?.label)}”导入`);
      if (!unread.includes(index)) continue;
      const cause = `${String(field?.label)}“${text}”不是${region ? `${region.label}之内` : ''}已知的地区`;
      read.unknown.push({ column: column.index, text });
      if (column.isDetail) read.asides.push({ column: column.index, header: column.header, text, cause });
      else read.problems.push({ field: name, message: cause });
    }
  }
}

/** Real lists put an old registration number under 信用代码. */
function moveToRegistration({ type }: Layout, read: ReadRow, { header, field }: Column, text = ''): boolean {
  const [name, other] =
    Object.entries(type.fields).find(([, each]) => each.type === 'registrationNumber') ?? [];
  const value = field?.type === 'creditCode' && other && readField(other, text).value;
  if (!name || !value || (read.values[name] ?? value) !== value) return false;
  read.values[name] = value;
  read.warnings.push(`“${header}”列中填的是${other.label}，已存入“${other.label}”`);
  return true;
}

function readRow(layout: Layout, columns: readonly Column[], read: ReadRow, cells: readonly Cell[]): void {
  const failed: [Column, Reading][] = [];
  const regions = new Map<string, RegionCell[]>();
  for (const column of columns) {
    const { index, header, name, field } = column;
    const reading = column.read(cells[index] ?? null);
    const { text, value = null, problem, masked, warning, replaced } = reading;
    if (warning) read.warnings.push(warning);
    if (field?.type === 'region' && (replaced ?? value)) {
      const cell = replaced ? { text: replaced, chosen: value?.toString() ?? null } : { text: String(value) };
      regions.set(name, [...(regions.get(name) ?? []), { column, ...cell }]);
      continue;
    }
    if (replaced && field && isCoded(field)) read.unknown.push({ column: index, text: replaced });
    if (name === KEPT_COLUMN.field) {
      if (text) read.asides.push({ column: index, header, text });
    } else if (text && field && isContact(field) && (problem ?? name in read.values)) {
      const left = placeContacts(layout.type, read, field, header, text).join('、');
      const cause = left === text && problem ? problem : `${field.label}只能填一个`;
      if (left) failed.push([column, { text: left, problem: cause }]);
    } else if (problem !== undefined) failed.push([column, reading]);
    else if (masked) read.masked[name] = masked;
    else if (value === null) continue;
    else if (name === VERSION_COLUMN.field)
      read.version = /^\d+$/.test(String(value)) ? Number(value) : undefined;
    else if (!field) read.id = String(value);
    else if (isCoded(field)) addLabel(read, column, String(value));
    else if ((read.values[name] ??= value) !== value)
      failed.push([column, { text, problem: `${field.label}在两列中不一样` }]);
  }
  for (const parts of regions.values()) joinRegion(read, withChoices(read, parts));
  for (const [column, { text, problem = '' }] of failed) {
    if (column.isDetail)
      read.asides.push({
        column: column.index,
        header: column.header,
        field: column.name,
        text,
        cause: problem,
      });
    else if (!moveToRegistration(layout, read, column, text))
      read.problems.push({ field: column.name, message: problem });
  }
}

/** Cleans and checks each cell, as a form would. It needs no database. */
export function readRows(layout: Layout, rows: readonly TableRow[]): ReadRow[] {
  const columns = columnsOf(layout);
  const surplus = [...layout.columns.keys()].filter(
    (index) =>
      layout.columns[index]?.surplus && [null, KEPT_COLUMN.field].includes(layout.fields[index] ?? null),
  );
  return rows.map(([row, cells]) => {
    const read: ReadRow = {
      row,
      values: {},
      labels: { ...layout.preset },
      labelColumns: {},
      masked: {},
      extra: {},
      asides: [],
      unknown: [],
      problems: [],
      warnings: [],
    };
    if (surplus.some((index) => cells[index] !== null))
      read.problems.push({ field: null, message: '单元格比表头多，内容可能因多余的分隔符而错位' });
    readRow(layout, columns, read, cells);
    return read;
  });
}
