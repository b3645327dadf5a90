import type { Stated } from '../stated';
import { findLabels, middleOf, rowsOf, textOf, valueAfter, type Glyph, type Label } from './glyphs';

/** The first character of each caption that is written downwards, as 购买方 is beside its box. */
function captions(glyphs: Glyph[], [first, second]: string): Glyph[] {
  const isUnder = (top: Glyph, { char, left, y }: Glyph): boolean =>
    char === second && Math.abs(left - top.left) < top.size / 2 && y > top.y && y - top.y < top.size * 4.5;
  return glyphs.filter((top) => top.char === first && glyphs.some((glyph) => isUnder(top, glyph)));
}

/** Letter spacing passes for spaces, which a Chinese name does not have. */
function nameOf(text: string | undefined): string | undefined {
  return text?.replace(/^[:：]/, '').replace(/ (?=[^ -~])|(?<=[^ -~]) /g, '');
}

function party(glyphs: Glyph[], caption: Label | undefined): { name?: string; taxId?: string } {
  if (!caption) return {};
  const isLevel = ({ y }: Label): boolean => Math.abs(y - caption.y) < caption.size * 5;
  const neighbours = ['购买', '销售', '密码', '备注', '说明']
    .flatMap((words) => captions(glyphs, words))
    .filter((other) => isLevel(other) && other.left > caption.right + caption.size * 10);
  const end = Math.min(...neighbours.map(({ left }) => left));
  const box = glyphs.filter(
    (glyph) => isLevel(glyph) && middleOf(glyph) > caption.right && middleOf(glyph) < end,
  );

  const [nameLabel] = findLabels(box, '名称');
  const [idLabel] = findLabels(box, '纳税人识别号');
  const taxId = valueAfter(box, idLabel);
  if (!nameLabel || !idLabel) return { name: nameOf(valueAfter(box, nameLabel)), taxId };
  // A long name wraps into the space above the tax id.
  const { right, y, size } = nameLabel;
  const name = box.filter(
    (glyph) => middleOf(glyph) > right && glyph.y > y - size * 1.2 && glyph.y < idLabel.y - size * 0.7,
  );
  const rows = rowsOf(name.filter(({ char }) => !':：'.includes(char)));
  return { name: nameOf(rows.map(textOf).join('')), taxId };
}

/** Buyer and seller go by their captions, since they stand side by side on a 数电票 and apart on older invoices. */
export function readParties(glyphs: Glyph[]): Stated {
  const buyer = party(glyphs, captions(glyphs, '购买')[0]);
  const seller = party(glyphs, captions(glyphs, '销售')[0]);
  return {
    buyerName: buyer.name,
    buyerTaxId: buyer.taxId,
    sellerName: seller.name,
    sellerTaxId: seller.taxId,
  };
}

/** A railway ticket has no boxes, and names no seller. */
export function readTicket(glyphs: Glyph[]): Stated {
  const after = (words: string): string | undefined => valueAfter(glyphs, findLabels(glyphs, words)[0]);
  return {
    buyerName: nameOf(after('购买方名称'))?.replace(/统一社会信用代码.*/, ''),
    buyerTaxId: after('统一社会信用代码'),
    gross: after('票价:') ?? after('退票费:') ?? after('改签费:'),
  };
}

/** A 财政电子票据 has no boxes either. Its payee is often only in the picture of the seal. */
export function readReceipt(glyphs: Glyph[]): Stated {
  const after = (...choices: string[]): string | undefined => {
    const [label] = choices.flatMap((words) => findLabels(glyphs, words));
    // Where the value is missing, the next label follows.
    return nameOf(valueAfter(glyphs, label))?.replace(/(?:开票日期|校验码|复核人|收款人)[:：].*/, '');
  };
  return {
    buyerName: after('交款人:', '交款人(单位):', '缴款人:'),
    buyerTaxId: after('款人统一社会信用代码'),
    sellerName: after('收款单位(章)', '收款单位(盖章)', '收款单位:'),
  };
}

export function readRemark(glyphs: Glyph[], total: Label): string | undefined {
  const below = glyphs.filter(({ y }) => y > total.y + total.size);
  const [caption] = captions(below, '备注');
  const issuer = findLabels(below, '开票人').at(-1);
  if (!caption || !issuer) return undefined;
  const box = below.filter(
    (glyph) => middleOf(glyph) > caption.right && glyph.y < issuer.y - issuer.size * 0.7,
  );
  // A row that reaches the edge has wrapped, perhaps inside a number, so no space follows it.
  const rows = rowsOf(box);
  const edge = Math.max(...glyphs.map(({ right }) => right)) - total.size * 3;
  return rows.map((row) => textOf(row) + ((row.at(-1)?.right ?? 0) < edge ? ' ' : '')).join('');
}
