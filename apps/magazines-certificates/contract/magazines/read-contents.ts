// Reads a table of contents as it is copied from a spreadsheet, a Word table or a typeset page.
import { looksLikeNames } from './author-names';
import type { ENTRY_FIELDS } from './contents';
import { pastedRows } from './pasted-rows';

type Name = keyof typeof ENTRY_FIELDS;

/** As typed, and not yet checked: what could not be read is left blank, for the user to fill in. */
export type TypedEntry = Record<Name, string>;

export const BLANK_ENTRY: TypedEntry = { column: '', title: '', author: '', page: '' };
export const MAX_PASTED_LENGTH = 50_000;

const HEADERS: [Name, RegExp][] = [
  ['column', /^(所属|所在)?(栏目|专栏|[版板]块)(名称?)?$/],
  ['title', /^((文章|论文|稿件|中文)?(标题|题目|篇名|题名|篇目)|(文章|论文|稿件)(名称?)?|文题)$/],
  ['author', /^((第[一二三\d]|通[讯信]|全部|其他|主要|文章|论文)?作者(姓名|署名)?|著者|撰稿人?|署名)$/],
  ['page', /^(起始?|起止|开始|所在)?页[码次数号]?(范围)?$/],
];
const SERIAL_HEADER = /^(序号?|编号|No\.?)$/i;
const ORDERS: Partial<Record<number, Name[]>> = {
  2: ['title', 'page'],
  3: ['title', 'author', 'page'],
  4: ['column', 'title', 'author', 'page'],
};
const PAGE = String.raw`(?:[(（]|[Pp]\.?|第)? ?(\d{1,4})(?:[-–—~～]\d{1,4})? ?[)）页]?`;
const PAGE_ALONE = new RegExp(`^${PAGE}$`);
const PAGE_LAST = new RegExp(String.raw`(?:\s|(?=[(（]))${PAGE}$`);
const PAGE_FIRST = new RegExp(String.raw`^${PAGE}\s+`);
const LEADER = /[.．·•…⋯]{3,}|[…⋯]+/g;
// A slash needs a space beside it, as titles hold names such as GB/T.
const GAP = /\s{2,}|\u3000|\s[/／]|[/／]\s|／/;
const COLUMN_MARKS = /^[【[■●◆\s]+|[】\]:：\s]+$/g;
const LONGEST_COLUMN = 15;

export interface PastedContents {
  entries: TypedEntry[];
  /** The table's columns that hold something and were not read, by their headers. */
  unread: string[];
}

interface Line {
  entry: TypedEntry;
  /** Absent for a table's row, whose cells leave nothing to guess. */
  prose?: string;
}

function fromCells(cells: readonly string[], order: readonly (Name | undefined)[]): TypedEntry {
  const cell = (name: Name): string => cells[order.indexOf(name)] ?? '';
  const page = PAGE_ALONE.exec(cell('page'))?.[1];
  return {
    column: cell('column'),
    title: cell('title'),
    author: cells.filter((text, at) => text && order[at] === 'author').join('，'),
    page: page ? String(Number(page)) : cell('page'),
  };
}

function fromProse(line: string, pagePattern: RegExp): TypedEntry {
  const found = pagePattern.exec(line);
  const rest = found ? line.replace(pagePattern, '') : line;
  const [first = '', ...others] = rest.split(GAP).flatMap((part) => part.trim() || []);
  const [, column = '', title = first] = /^【(.+?)】\s*(.+)$/.exec(first) ?? [];
  return { column, title, author: others.join(' '), page: found ? String(Number(found[1])) : '' };
}

/** Without a header, the number of cells tells their order, and the page may also stand first. */
function guessedOrder(cells: readonly string[]): (Name | undefined)[] | undefined {
  const isNumbered = PAGE_ALONE.test(cells[0] ?? '');
  if (isNumbered && !PAGE_ALONE.test(cells.at(-1) ?? '') && cells.length <= 3)
    return ['page', 'title', 'author'];
  const order = ORDERS[cells.length - Number(isNumbered)];
  return order && (isNumbered ? [undefined, ...order] : order);
}

/** Drops the columns that are empty in every row, but for one that stands for missing authors or pages. */
function withoutEmptyColumns(rows: string[][]): string[][] {
  const kept = new Set(rows.flatMap((cells) => cells.flatMap((cell, at) => (cell ? at : []))));
  const filled = [...kept].sort((a, b) => a - b);
  const [first = 0, last = 0] = [filled[0], filled.at(-1)];
  const hasNumbers = (at: number): boolean => rows.some((cells) => PAGE_ALONE.test(cells[at] ?? ''));
  if (!hasNumbers(last) && !hasNumbers(first)) kept.add(last + 1);
  if (hasNumbers(last) && filled.length - Number(hasNumbers(first)) === 3) kept.add(last - 1);
  return rows.map((cells) => cells.filter((_cell, at) => kept.has(at)));
}

/** Only authors may take several columns. */
function headerOf(cells: readonly string[]): (Name | undefined)[] | undefined {
  const named = cells.map((cell) => HEADERS.find(([, text]) => text.test(cell.replace(/[\s*]/g, '')))?.[0]);
  const isHeader = named.includes('title') ? cells.length > 1 : named.filter(Boolean).length > 1;
  if (!isHeader) return undefined;
  return named.map((name, at) =>
    name && (name === 'author' || named.indexOf(name) === at) ? name : undefined,
  );
}

const proseOf = (cells: readonly string[]): string => cells.join('  ').replace(LEADER, '…').trim();
const spaced = (prose: string): string => prose.replaceAll('…', '  ').trim();

function readLines(rows: readonly string[][], pagePattern: RegExp): { lines: Line[]; unread: string[] } {
  const lines: Line[] = [];
  const unread = new Set<string>();
  let header: (Name | undefined)[] | undefined;
  let headings: string[] = [];
  for (const cells of rows) {
    const named = headerOf(cells);
    if (named) {
      [header, headings] = [named, cells];
      continue;
    }
    const order = header ?? guessedOrder(cells);
    // A cell alone is a line of text, unless it stands to the right of the table's 栏目.
    const isPlaced = order?.includes('column') && cells.findIndex(Boolean) > order.indexOf('column');
    if (!order || !(isPlaced || cells.filter(Boolean).length > 1)) {
      const prose = proseOf(cells);
      lines.push({ entry: fromProse(spaced(prose), pagePattern), prose });
      continue;
    }
    lines.push({ entry: fromCells(cells, order) });
    for (const [at, cell] of cells.entries())
      if (header && cell && !header[at] && !SERIAL_HEADER.test(headings[at] ?? ''))
        unread.add(headings[at] ? `“${headings[at]}”` : '没有表头的列');
  }
  return { lines, unread: [...unread] };
}

const namesOn = ({ title, author }: TypedEntry): string => `${title} ${author}`.trim();

/** Whether a line holds only authors, and perhaps their page. Where a title awaits them, a rare surname will do. */
function isByline(line: Line | undefined, isPageFirst: boolean, isAwaited: boolean): boolean {
  if (!line?.prose) return false;
  const { column, author, page } = line.entry;
  if (column || (page && isPageFirst) || (author && /[^…]…+\s*\p{sc=Han}/u.test(line.prose))) return false;
  const look = looksLikeNames(namesOn(line.entry));
  return look === 'surely' || (look === 'possibly' && isAwaited && page !== '' && !author);
}

function entriesOf(lines: readonly Line[], isPageFirst: boolean): TypedEntry[] {
  const entries: TypedEntry[] = [];
  let column = '';
  let above: TypedEntry | 'heading' | undefined;
  for (const [at, line] of lines.entries()) {
    const { entry, prose } = line;
    const next = lines[at + 1];
    const isShort = prose !== undefined && entry.title.length <= LONGEST_COLUMN;
    const isBare = !entry.page && !entry.author && !entry.column && !PAGE_ALONE.test(entry.title);
    const heading = isShort && isBare && next ? entry.title.replace(COLUMN_MARKS, '') : undefined;
    const open =
      typeof above === 'object' && !above.author && !(above.page && entry.page) ? above : undefined;
    if (open && isByline(line, isPageFirst, true))
      Object.assign(open, { author: namesOn(entry), page: open.page || entry.page });
    else if (
      heading !== undefined &&
      (heading !== entry.title || !isByline(next, isPageFirst, above === 'heading'))
    ) {
      column = heading;
      above = 'heading';
    } else {
      column = entry.column || column;
      above = { ...entry, column };
      entries.push(above);
    }
  }
  return entries;
}

export function readContents(pasted: string): PastedContents {
  const rows = withoutEmptyColumns(
    pastedRows(pasted).filter((cells) => !/^目\s*[录次]$/.test(cells.join(''))),
  );
  // A title may begin or end with a number, so the whole text decides where its pages stand.
  const votes = (pattern: RegExp): number =>
    rows.filter((cells) => pattern.test(spaced(proseOf(cells)))).length;
  const isPageFirst = votes(PAGE_FIRST) > votes(PAGE_LAST);
  const { lines, unread } = readLines(rows, isPageFirst ? PAGE_FIRST : PAGE_LAST);
  return { entries: entriesOf(lines, isPageFirst), unread };
}
