import { isRounded } from '../cells/cell-text';
import { MAX_COLUMNS } from '../limits';
import { refusals } from '../refusals';
import type { Cell } from '../table';
import { Grid } from './grid';

const LINE_BREAKS = new Set(['br', 'p', 'div', 'li']);
// LibreOffice puts a cell's note in a `comment`, within the cell.
const UNSHOWN = new Set(['script', 'style', 'comment']);

function span(attribute: string | undefined): number {
  return Math.max(1, Number.parseInt(attribute ?? '', 10) || 1);
}

/** Office suites give a number's value beside its text, which may be rounded, or look like a whole id. */
function cellOf(shown: string, number: number | undefined): Cell {
  if (number === undefined) return shown;
  if (isRounded(number)) return { number };
  // Dates and percentages have a value too, but do not read as one.
  const difference = Math.abs(Number(shown.replace(/[,¥￥\s]/g, '')) - number);
  return difference > 0 && difference <= 0.5 ? { number, shown } : shown;
}

/** Lays a page's tables one below the other, as Excel does. Cells stay text, but for numbers known to be rounded. */
class TableCollector {
  readonly grid = new Grid();
  private row = 0;
  private cells: string[] = [];
  private readonly numbers = new Map<number, number>();
  private column = 0;
  private openCell: number | undefined;
  /** For each column, the last row that a cell from above covers. */
  private coveredTo: number[] = [];
  /** The depth of tables within a cell of data, which are only that cell's text. */
  private inner = 0;
  private unshown = false;

  onopentag(name: string, attributes: Record<string, string>): void {
    if (UNSHOWN.has(name)) this.unshown = true;
    else if (LINE_BREAKS.has(name)) this.append('\n');
    else if (name === 'table' && this.openCell !== undefined && (this.inner > 0 || this.openCell > 0))
      this.inner++;
    else if (this.inner > 0) this.append(' ');
    else if (name === 'table') this.coveredTo = [];
    else if (name === 'tr') this.nextRow();
    else if (name === 'td' || name === 'th') this.nextCell(attributes);
  }

  onclosetag(name: string): void {
    if (UNSHOWN.has(name)) this.unshown = false;
    else if (name === 'table' && this.inner > 0) this.inner--;
    else if (this.inner === 0 && (name === 'td' || name === 'th')) this.openCell = undefined;
  }

  ontext(text: string): void {
    this.append(text.replace(/[ \t\r\n]+/g, ' ').replaceAll('\u00a0', ' '));
  }

  onend(): void {
    this.nextRow();
  }

  private append(text: string): void {
    if (this.openCell === undefined || this.unshown) return;
    if (this.openCell < MAX_COLUMNS) this.cells[this.openCell] = (this.cells[this.openCell] ?? '') + text;
    else if (text.trim() !== '') throw refusals.tooManyColumns(this.row);
  }

  private nextRow(): void {
    const cells = this.cells.map((text, column) => {
      return cellOf(text.trim().replace(/(?<! ) *\n\s*/g, '\n'), this.numbers.get(column));
    });
    this.grid.add(this.row++, cells);
    this.cells = [];
    this.numbers.clear();
    this.column = 0;
    this.openCell = undefined;
  }

  private nextCell(attributes: Record<string, string>): void {
    const columns = span(attributes.colspan);
    const rows = span(attributes.rowspan);
    if (this.row === 0) this.nextRow();
    while ((this.coveredTo[this.column] ?? 0) >= this.row) this.column++;
    const left = this.column;
    const bottom = this.row + rows - 1;
    this.openCell = left;
    // Tracking every further span would grow one array until it ends the process.
    if (left >= MAX_COLUMNS) return;
    const value = Number.parseFloat(attributes.sdval ?? attributes['x:num'] ?? '');
    if (Number.isFinite(value)) this.numbers.set(left, value);
    this.column += Math.min(columns, MAX_COLUMNS);
    for (let column = left; column < this.column; column++) this.coveredTo[column] = bottom;
    if (columns > 1 || rows > 1)
      this.grid.merges.push({ top: this.row, bottom, left, right: this.column - 1 });
  }
}

export async function readHtml(text: string): Promise<Grid> {
  if (/<frameset/i.test(text)) throw refusals.unsupported('.htm');
  if (!/<table[\s>]/i.test(text)) throw refusals.notATable('page');
  // A title often has a table of its own, whose end says nothing about the data's.
  const lastRows = text.slice(Math.max(text.lastIndexOf('<tr'), text.lastIndexOf('<TR'), 0));
  if (!/<\/(table|body|html)\s*>/i.test(lastRows)) throw refusals.damaged();
  const { Parser } = await import('htmlparser2');
  const collector = new TableCollector();
  new Parser(collector).end(text);
  return collector.grid;
}
