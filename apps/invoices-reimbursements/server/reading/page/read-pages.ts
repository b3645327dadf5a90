import { parseFen } from '@qmc/contract';
import { MAX_INVOICE_LINES } from '../../../contract/limits';
import { groupReadings, mergeReadings } from '../../../contract/merge-readings';
import type { Reading, Source } from '../../../contract/reading';
import { kindIn, toReading, type Stated } from '../stated';
import { readParties, readReceipt, readRemark, readTicket } from './boxes';
import { checkItems } from './check-items';
import { charsOf, findLabels, rowsOf, valueAfter, type Glyph, type Label } from './glyphs';
import { readTable } from './table';

/** The number and the date, which stand together at the top of every page of an invoice. */
interface Head {
  number: Label;
  date: Label;
  /** A 财政电子票据, whose number is its 票据号码. */
  isFiscal: boolean;
}

function headsOf(glyphs: Glyph[]): Head[] {
  const dates = findLabels(glyphs, '开票日期');
  // A remark may cite another invoice, as 被红冲蓝字数电发票号码 does.
  const endsOtherWords = ({ left, y, size }: Label): boolean =>
    glyphs.some(
      (glyph) =>
        Math.abs(glyph.y - y) < size / 4 && glyph.left < left - size / 2 && glyph.right > left - size / 3,
    );
  const headsBy = (numbers: Label[], isFiscal: boolean): Head[] =>
    numbers.flatMap((number) => {
      const distance = ({ left, y }: Label): number => Math.hypot(left - number.left, y - number.y);
      const [date] = dates
        .filter(({ y }) => Math.abs(y - number.y) < number.size * (isFiscal ? 5 : 3))
        .sort((one, other) => distance(one) - distance(other));
      return date ? [{ number, date, isFiscal }] : [];
    });
  const numbers = findLabels(glyphs, '发票号码').filter((number) => !endsOtherWords(number));
  return [...headsBy(numbers, false), ...headsBy(findLabels(glyphs, '票据号码'), true)];
}

/** An invoice's title is its largest text, unless all of it has one size. */
function kindOn(glyphs: Glyph[], { number }: Head): Reading['kind'] {
  const top = glyphs.filter(({ y }) => y < number.y + number.size * 4);
  const large = top.filter(({ size }) => size > number.size * 1.3);
  const rows = rowsOf(large.length > 0 ? large : top);
  return kindIn(rows.map(charsOf).join(' '));
}

function readSheet(glyphs: Glyph[], head: Head, isAlone: boolean): Stated | undefined {
  const kind = head.isFiscal ? 'fiscal' : kindOn(glyphs, head);
  const [total] = findLabels(glyphs, '价税合计(大写)');
  const code = head.isFiscal
    ? findLabels(glyphs, '票据代码')[0]
    : findLabels(glyphs, '发票代码').find(
        ({ left, y, size }) => Math.hypot(left - head.number.left, y - head.number.y) < size * 4,
      );
  const identity = {
    kind: isAlone || head.isFiscal ? kind : null,
    code: valueAfter(glyphs, code),
    number: valueAfter(glyphs, head.number),
    issueDate: valueAfter(glyphs, head.date),
  };
  if (!kind && !total) return undefined;
  if (!isAlone) return identity;
  if (kind === 'railway') return { ...identity, ...readTicket(glyphs) };
  return {
    ...identity,
    ...(head.isFiscal ? readReceipt(glyphs) : readParties(glyphs)),
    ...readTable(glyphs),
    gross: valueAfter(glyphs, findLabels(glyphs, '小写')[0]),
    remark: total && readRemark(glyphs, total),
  };
}

/** People print two invoices to a page. One above the other can be cut apart; side by side they give only their heads. */
function readPage(glyphs: Glyph[]): Stated[] {
  const heads = headsOf(glyphs);
  const topOf = ({ number }: Head): number => number.y - number.size * 6;
  return heads.flatMap((head) => {
    const bottom = Math.min(...heads.map(topOf).filter((top) => top > head.number.y));
    const sheet = glyphs.filter(({ y }) => y >= topOf(head) && y < bottom);
    const isAlone = heads.every(
      (other) => other === head || Math.abs(topOf(other) - topOf(head)) > head.number.size * 6,
    );
    return readSheet(sheet, head, isAlone) ?? [];
  });
}

/** The totals are on the last page. Figures that do not add up were misread, and are left out. */
function joinPages(pages: Reading[]): Reading {
  const { reading } = mergeReadings(pages.toReversed());
  const [net, tax, gross] = [reading.net, reading.tax, reading.gross].map((amount) => parseFen(amount ?? ''));
  if (net !== undefined && tax !== undefined && net + tax !== gross)
    return { ...reading, net: null, tax: null, gross: null, lines: [] };
  // The second choice is for an invoice that was merged into the file twice.
  const choices = [pages.flatMap(({ lines }) => lines), reading.lines];
  const lines = choices.map((choice) => checkItems(choice, reading)).find(({ length }) => length > 0) ?? [];
  return { ...reading, lines: lines.slice(0, MAX_INVOICE_LINES) };
}

/** The invoices that pages show, read by where their text stands. */
export function readPages(pages: Glyph[][], source: Source): Reading[] {
  const sheets = pages.flatMap(readPage).map((stated) => toReading(source, stated));
  return groupReadings(sheets.filter(({ number }) => number !== null)).map(joinPages);
}
