import { columnIndex, rowNumber } from '../../addresses';
import { NO_RESULT } from '../../cells/error-values';
import { MAX_COLUMNS } from '../../limits';
import { refusals } from '../../refusals';
import type { Cell } from '../../table';
import { Grid, type Merge } from '../grid';
import { scanXml, type Attributes } from './scan-xml';
import { TextRuns } from './strings';

export interface WorkbookParts {
  strings: readonly string[];
  /** By style index. */
  numberStyles: readonly ((number: number) => Cell)[];
}

const EMPTY_ROW = /<row r="\d+"[^<>]*(?:\/>|>(?:<c [^<>]*\/>)*<\/row>)/g;

/** A sheet formatted to its last row has a million of these, and cutting them is far cheaper than parsing them. */
async function* withoutEmptyRows(xml: AsyncIterable<string>): AsyncIterable<string> {
  for await (const piece of xml) yield piece.replace(EMPTY_ROW, '');
}

function toMerge(range: string): Merge {
  const [from = '', to = from] = range.replaceAll('$', '').split(':');
  return { top: rowNumber(from), bottom: rowNumber(to), left: columnIndex(from), right: columnIndex(to) };
}

function toCell(
  text: string,
  { t: type, s: style }: Attributes,
  hasFormula: boolean,
  parts: WorkbookParts,
): Cell {
  if (type === 'str' || type === 'inlineStr') return text || null;
  if (text === '') return hasFormula ? { error: NO_RESULT } : null;
  switch (type) {
    case 's': {
      const shared = parts.strings[Number(text)];
      if (shared === undefined) throw refusals.damaged();
      return shared;
    }
    case 'e':
      return { error: text };
    case 'b':
      return text === '1' || text === 'true' ? 'TRUE' : 'FALSE';
    case 'd':
      return /^\d{4}-\d\d-\d\d/.test(text) ? { date: text.slice(0, 10) } : text;
    default: {
      const number = Number(text);
      if (!Number.isFinite(number) || text.trim() === '') return text;
      return parts.numberStyles[Number(style ?? 0)]?.(number) ?? { number };
    }
  }
}

export async function readWorksheet(
  xml: AsyncIterable<string>,
  parts: WorkbookParts,
  enoughRows: number,
): Promise<Grid> {
  const grid = new Grid();
  const runs = new TextRuns();
  let row = 0;
  let column = -1;
  let cells: Cell[] = [];
  let cell: Attributes = {};
  let hasFormula = false;
  let hasValue = false;
  let hidden = false;

  function closeCell(): void {
    const text = runs.take();
    const value = hasFormula && !hasValue ? { error: NO_RESULT } : toCell(text, cell, hasFormula, parts);
    if (value === null) return;
    if (column < 0) throw refusals.damaged();
    if (column >= MAX_COLUMNS && value !== '') throw refusals.tooManyColumns(row);
    cells[column] = value;
  }

  await scanXml(withoutEmptyRows(xml), {
    open(name, attributes) {
      if (name === 'c') {
        cell = attributes;
        column = attributes.r ? columnIndex(attributes.r) : column + 1;
        hasFormula = hasValue = false;
      } else if (name === 'row') {
        row = Number(attributes.r) || row + 1;
        column = -1;
        cells = [];
        hidden = attributes.hidden === '1' || attributes.hidden === 'true';
      } else if (name === 'f') hasFormula = true;
      else if (name === 'mergeCell') grid.merges.push(toMerge(attributes.ref ?? ''));
      else {
        hasValue ||= name === 'v' || name === 'is';
        runs.open(name);
      }
    },
    text: (text) => runs.text(text),
    close(name) {
      if (name === 'c') closeCell();
      else if (name === 'row') {
        grid.add(row, cells);
        if (hidden && cells.length > 0) grid.hiddenRows.add(row);
      } else runs.close(name);
    },
    hasEnough: () => grid.rows.length >= enoughRows,
  });
  grid.rows.sort(([a], [b]) => a - b);
  return grid;
}
