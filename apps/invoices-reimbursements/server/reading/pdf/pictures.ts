import type { PDFPageProxy } from 'unpdf/pdfjs';

/** PDF.js decodes to rows of 1, 24 or 32 bits a pixel. A mask has no kind, and one bit. */
export interface Picture {
  width: number;
  height: number;
  kind?: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** The smallest QR code, at a pixel a module. */
const MIN_SIDE = 21;
const MARGIN = 16;

export async function* picturesOn(page: PDFPageProxy): AsyncGenerator<Picture> {
  const { OPS } = await (await import('unpdf')).getResolvedPDFJS();
  const paints: number[] = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
  const { fnArray, argsArray } = await page.getOperatorList();
  const operands = argsArray as (string | { data: unknown })[][];
  const painted = fnArray.flatMap((operator, index) =>
    paints.includes(operator) ? (operands[index]?.slice(0, 1) ?? []) : [],
  );
  for (const operand of new Set(painted)) {
    // Large ones are stored apart, under an id; those of several pages belong to the document.
    const id = typeof operand === 'string' ? operand : operand.data;
    const stored = typeof id === 'string' && (id.startsWith('g_') ? page.commonObjs : page.objs);
    const found: unknown = stored ? await new Promise((resolve) => void stored.get(id, resolve)) : operand;
    const picture = found as Picture | null;
    if (picture?.data && Math.min(picture.width, picture.height) >= MIN_SIDE) yield picture;
  }
}

function greyAt({ width, kind = 1, data }: Picture, x: number, y: number): number {
  if (kind === 1) return ((data[y * ((width + 7) >> 3) + (x >> 3)] ?? 0) << (x & 7)) & 0x80 ? 255 : 0;
  const at = (y * width + x) * (kind + 1);
  const opacity = kind === 3 ? (data[at + 3] ?? 0) / 255 : 1;
  return 255 - (255 - (data[at + 1] ?? 0)) * opacity;
}

/** A greyscale PGM file. A bare QR code is enlarged and given the margin that the page around it would. */
export function asPgm(picture: Picture): Buffer {
  const scale = Math.max(picture.width, picture.height) < 200 ? 4 : 1;
  const width = picture.width * scale + 2 * MARGIN;
  const height = picture.height * scale + 2 * MARGIN;
  const header = `P5 ${width} ${height} 255\n`;
  const file = Buffer.alloc(header.length + width * height, 255);
  file.write(header);
  for (let y = 0; y < picture.height * scale; y++) {
    const start = header.length + (y + MARGIN) * width + MARGIN;
    for (let x = 0; x < picture.width * scale; x++)
      file[start + x] = greyAt(picture, Math.floor(x / scale), Math.floor(y / scale));
  }
  return file;
}
