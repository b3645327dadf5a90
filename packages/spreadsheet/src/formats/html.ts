import { isRounded } from '../cells/cell-text';
import { MAX_COLUMNS } from '../limits';
import { refusals } from '../refusals';
import { Grid } from './grid';

const LINE_BREAKS = new Set(['br', 'p', 'div', 'li']);
// LibreOffice puts a cell's note in a `comment`, within the cell.
const UNSHOWN = new Set(['script', 'style', 'comment']);

function span(attribute: string | undefined): number {
  return Math.max(1, Number.parseInt(attribute ?? '', 10) || 1);
}

/** Lays a page's tables one below the other, as Excel does. Cells stay text, but for numbers known to be rounded. */
class TableCollector {
  readonly grid = new Grid();
  private row = 0;
  private cells: string[] = [];
  private readonly rounded = new Map<number, number>();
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
      const number = this.rounded.get(column);
      return number === undefined ? text.trim().replace(/(?<! ) *\n\s*/g, '\n') : { number };
    });
    this.grid.add(this.row++, cells);
    this.cells = [];
    this.rounded.clear();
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
    // Office suites give a number's value beside its text, which may look like a whole id.
    const value = Number(attributes.sdval ?? attributes['x:num']);
    if (Number.isFinite(value) && isRounded(value)) this.rounded.set(left, value);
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
