import type { PDFPageProxy } from 'unpdf/pdfjs';
import { usualWidth, withoutSpaces, type Glyph } from '../page/glyphs';

interface Run {
  text: string;
  /** Quarter turns from upright. */
  turns: number;
  x: number;
  y: number;
  width: number;
  size: number;
}

// Each is followed by the simplified character that it looks like, which normalising does not give.
const RADICALS =
  '⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻬齐⻮齿⻰龙⻳龟⼾户';

/** Where a character and a radical share a glyph, some PDFs name the radical. */
export function withoutRadicals(text: string): string {
  return text.replace(/[\u2e80-\u2fdf]/g, (radical) =>
    RADICALS.includes(radical) ? RADICALS.charAt(RADICALS.indexOf(radical) + 1) : radical.normalize('NFKC'),
  );
}

async function runsOf(page: PDFPageProxy): Promise<Run[]> {
  const { items } = await page.getTextContent();
  return items.flatMap((item) => {
    if (!('str' in item) || item.str.trim() === '') return [];
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = item.transform as number[];
    const angle = Math.atan2(b, a);
    const turns = Math.round(angle / (Math.PI / 2));
    // Slanted text is a watermark or part of a seal.
    if (Math.abs(angle - (turns * Math.PI) / 2) > 0.05) return [];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const place = { x: x * cos + y * sin, y: x * sin - y * cos, width: item.width, size: Math.hypot(c, d) };
    return [{ text: withoutRadicals(item.str), turns: (turns + 4) % 4, ...place }];
  });
}

/** PDF.js gives only a run's width, which is shared out among its characters. */
function glyphsOf({ text, x, y, width, size }: Run): Glyph[] {
  const chars = Array.from(text);
  const em = width / chars.reduce((sum, char) => sum + usualWidth(char), 0);
  let right = x;
  return withoutSpaces(
    chars.map((char) => {
      const left = right;
      right += usualWidth(char) * em;
      return { char, left, right, y, size };
    }),
  );
}

/** The text that runs the way most of the page does, turned upright. */
export async function glyphsOn(page: PDFPageProxy): Promise<Glyph[]> {
  const runs = await runsOf(page);
  return [0, 1, 2, 3]
    .map((turns) => runs.filter((run) => run.turns === turns).flatMap(glyphsOf))
    .reduce((most, glyphs) => (glyphs.length > most.length ? glyphs : most));
}
