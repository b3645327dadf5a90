import { Unprintable } from '../print-job';
import type { SheetText } from '../print-job';
import { CRIMSON, GREY, PAGE } from './page';
import type { Block, Column, Typesetter } from './typesetter';

export const COLUMN = { x: 84, width: PAGE.width - 168 };
const TOP = 232;
const HEIGHT = 400;
/** The last leaves the smallest words at 6 points. */
const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.55, 0.5];
/** Below this, a text's own line ends are given up first. */
const COMFORTABLE = 0.68;

const space = (height: number): Block => ({ height, draw: () => undefined });
const heightOf = (blocks: readonly Block[]): number => blocks.reduce((sum, { height }) => sum + height, 0);

function factBlocks(setter: Typesetter, facts: SheetText['facts'], size: number): Block[] {
  const style = { size, leading: 1.65, align: 'justify' } as const;
  const indent = size * 5.2;
  // Short facts stand in the middle, as one block.
  const widest = Math.max(...facts.flatMap(([, value]) => value.split('\n')).map((line) => setter.ems(line)));
  const inset = Math.max(0, (COLUMN.width - indent - widest * size - 1) / 2);
  const column = (from: number): Column => ({ x: COLUMN.x + from, width: COLUMN.width - from });
  return facts.map(([label, value]) => {
    const name = setter.block(`${label}：`, column(inset), { ...style, colour: GREY });
    const words = setter.block(value, column(inset + indent), style);
    return {
      height: words.height + size / 3,
      draw(top) {
        name.draw(top);
        words.draw(top);
      },
    };
  });
}

function blocksOf(setter: Typesetter, text: SheetText, scale: number): Block[] {
  const gap = (points: number): Block => space(points * scale ** 2);
  const code = text.creditCode && `统一社会信用代码：${text.creditCode}`;
  return [
    setter.fitted(text.holder, COLUMN, 110 * scale, { size: 25 * scale, bold: true, leading: 1.4 }),
    gap(4),
    setter.block(code, COLUMN, { size: Math.max(8, 11 * scale), colour: GREY }),
    gap(26),
    setter.block(text.wording, COLUMN, { size: 14 * scale, leading: 1.75, align: 'prose' }),
    gap(16),
    setter.fitted(text.level, COLUMN, 50, { size: 32 * scale, colour: CRIMSON, bold: true, tracking: 0.15 }),
    gap(26),
    ...factBlocks(setter, text.facts, 12 * scale),
  ];
}

function runOn(text: SheetText): SheetText {
  const join = (words: string): string => words.replace(/ *\n+ */g, '\u3000');
  return {
    ...text,
    wording: join(text.wording),
    facts: text.facts.map(([label, value]) => [label, join(value)]),
  };
}

/** From the holder's name to the last fact, as large as fits between the heading and the foot. */
export function drawBody(setter: Typesetter, text: SheetText): void {
  const attempts = [
    ...SCALES.filter((scale) => scale >= COMFORTABLE).map((scale) => [text, scale] as const),
    ...SCALES.map((scale) => [runOn(text), scale] as const),
  ];
  for (const [words, scale] of attempts) {
    const blocks = blocksOf(setter, words, scale);
    const slack = HEIGHT - heightOf(blocks);
    if (slack < 0) continue;
    let top = TOP + slack * 0.4;
    for (const { height, draw } of blocks) {
      draw(top);
      top += height;
    }
    return;
  }
  throw new Unprintable(`证书 ${text.number} 的内容一页排不下，请在“认证方案”中缩短证书正文`);
}
