import { INK } from './page';
import type { Pdf } from './page';
import { wrap, wrapEvenly } from './wrap';

export interface Style {
  size: number;
  colour?: string;
  bold?: boolean;
  /** Between characters, in ems. */
  tracking?: number;
  /** A line's height, in ems. */
  leading?: number;
  /** Centred unless given. `prose` is centred while it is one line, and else is indented and justified. */
  align?: 'justify' | 'prose';
}

export interface Column {
  x: number;
  width: number;
}

/** Text that is measured and not yet drawn. */
export interface Block {
  height: number;
  draw: (top: number) => void;
}

const INDENT = '\u3000\u3000';
/** In ems. A line that would need more stays ragged. */
const WIDEST_STRETCH = 0.15;
const SHRINK = 0.94;

export class Typesetter {
  /** In ems. */
  private readonly advances = new Map<string, number>();

  constructor(private readonly pdf: Pdf) {}

  ems(text: string, tracking = 0): number {
    let sum = 0;
    for (const character of text) {
      const advance = this.advances.get(character) ?? this.pdf.fontSize(1).widthOfString(character);
      this.advances.set(character, advance);
      sum += advance + tracking;
    }
    return sum;
  }

  block(text: string, { x, width }: Column, style: Style): Block {
    if (text === '') return { height: 0, draw: () => undefined };
    const { size, colour = INK, bold = false, tracking = 0, leading = 1.5, align } = style;
    const measure = (part: string): number => this.ems(part, tracking) * size;
    const isCentred = !align || (align === 'prose' && !text.includes('\n') && measure(text) <= width);
    const lines = isCentred
      ? wrapEvenly(text, width, measure)
      : wrap(align === 'prose' ? text.replace(/^[ \u3000]*/gm, INDENT) : text, width, measure);
    const draw = (top: number): void => {
      // The font has one weight, and an outline makes it bold.
      this.pdf
        .fontSize(size)
        .fillColor(colour)
        .strokeColor(colour)
        .lineWidth(size / 40);
      for (const [index, line] of lines.entries()) {
        const slack = width - line.width;
        const stretch = isCentred || line.endsParagraph ? 0 : slack / Math.max(1, line.text.length - 1);
        const left = isCentred ? x + (slack + tracking * size) / 2 : x;
        this.pdf.text(line.text, left, top + size * (leading * (index + 0.5) + 0.38), {
          lineBreak: false,
          baseline: 'alphabetic',
          characterSpacing: tracking * size + (stretch > WIDEST_STRETCH * size ? 0 : stretch),
          fill: true,
          stroke: bold,
        });
      }
    };
    return { height: lines.length * size * leading, draw };
  }

  /** Shrinks the text until it is no higher than `height`. */
  fitted(text: string, column: Column, height: number, style: Style): Block {
    const block = this.block(text, column, style);
    return block.height <= height
      ? block
      : this.fitted(text, column, height, { ...style, size: style.size * SHRINK });
  }

  /** Draws the text in the middle of a box. */
  place(text: string, box: Column & { y: number; height: number }, style: Style): void {
    const { height, draw } = this.fitted(text, box, box.height, style);
    draw(box.y + (box.height - height) / 2);
  }
}
