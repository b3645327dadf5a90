import type { InvoiceLine } from '../../../contract/reading';
import type { Stated, StatedLine } from '../stated';
import { charsOf, findLabels, levelWith, middleOf, rowsOf, textOf, wordsOf } from './glyphs';
import type { Glyph, Label } from './glyphs';
import { linesOf, type Cell } from './lines';

/** A column without a name is one that a special trade adds, such as a building site. */
interface Column {
  name: keyof InvoiceLine | undefined;
  left: number;
}

const HEADINGS: [keyof InvoiceLine, RegExp][] = [
  ['name', /^(?:项目名称|货物或应税劳务、?服务名称)/],
  ['specification', /^规格型号/],
  ['unit', /^单位/],
  ['quantity', /^数量/],
  ['price', /^单价/],
  ['amount', /^金额/],
  ['rate', /^税率(?:\/征收率)?/],
  ['tax', /^税额/],
];

function columnsOf(header: Glyph[]): Column[] {
  const columns: Column[] = [];
  for (let rest = header; rest[0];) {
    const text = charsOf(rest);
    const known = HEADINGS.find(
      ([name, heading]) => heading.test(text) && !(name === 'name' && columns.length > 0),
    );
    if (known || columns.at(-1)?.name) columns.push({ name: known?.[0], left: rest[0].left });
    rest = rest.slice(known?.[1].exec(text)?.[0].length ?? 1);
  }
  return columns;
}

/** Numbers are flush right and may begin far left of their heading, so a word's end decides its column. */
function cellsOf(row: Glyph[], columns: Column[], namesEnd: number): Cell[] {
  const byColumn = new Map<Column['name'], Glyph[]>([
    ['name', row.filter((glyph) => middleOf(glyph) < namesEnd)],
  ]);
  for (const word of wordsOf(row.filter((glyph) => middleOf(glyph) >= namesEnd))) {
    const end = word.at(-1)?.left ?? 0;
    const { name } = columns.findLast(({ left }, index) => index === 1 || left <= end) ?? {};
    byColumn.set(name, [...(byColumn.get(name) ?? []), ...word]);
  }
  return [...byColumn].flatMap(([column, glyphs]) =>
    column && glyphs[0] ? [{ column, text: textOf(glyphs), y: glyphs[0].y, size: glyphs[0].size }] : [],
  );
}

/** Long figures can run into each other. A quantity and a price that do not give the amount were cut wrongly. */
function checked(line: StatedLine): StatedLine {
  const [quantity = NaN, price = NaN, amount = NaN] = [line.quantity, line.price, line.amount].map((text) =>
    Number(text?.replace(/[ ,]/g, '')),
  );
  const agrees = Math.abs(quantity * price - amount) <= 0.01 + Math.abs(amount) / 100;
  return agrees ? line : { ...line, quantity: undefined, price: undefined };
}

function rowStarting(glyphs: Glyph[], words: string): Label | undefined {
  return findLabels(glyphs, words).find((label) => levelWith(glyphs, label, 0.3)[0]?.left === label.left);
}

/** The items and their totals. On an older invoice, headings are centred over cells that begin further left. */
export function readTable(glyphs: Glyph[], isOlder: boolean): Pick<Stated, 'net' | 'tax' | 'lines'> {
  const [heading] = [...findLabels(glyphs, '项目名称'), ...findLabels(glyphs, '货物或应税劳务')];
  if (!heading) return {};
  const columns = columnsOf(levelWith(glyphs, heading, 0.4));
  if (!columns[1]) return {};
  const namesEnd = columns[1].left - heading.size * (isOlder ? 2.2 : 0.25);

  const below = glyphs.filter(({ y }) => y > heading.y + heading.size / 2);
  const total = rowStarting(below, '合计');
  const bottom =
    Math.min(total?.y ?? Infinity, rowStarting(below, '小计')?.y ?? Infinity) - heading.size * 0.8;
  const cells = rowsOf(below.filter(({ y }) => y < bottom)).flatMap((row) => cellsOf(row, columns, namesEnd));

  const figures = total ? levelWith(below, total, 0.8).filter(({ char }) => !'¥￥'.includes(char)) : [];
  const totals = cellsOf(figures, columns, namesEnd);
  return {
    net: totals.find(({ column }) => column === 'amount')?.text,
    tax: totals.find(({ column }) => column === 'tax')?.text,
    lines: linesOf(cells).map(checked),
  };
}
