import { create } from 'qrcode';
import type { Pdf } from './page';

/** In modules: the white that a scanner needs around a code, whatever the background. */
const QUIET = 4;

/** As shapes, which stay sharp on any printer. */
export function drawQrCode(pdf: Pdf, text: string, x: number, y: number, size: number): void {
  const { modules } = create(text, { errorCorrectionLevel: 'M' });
  pdf.save().rect(x, y, size, size).fill('#ffffff');
  pdf.translate(x, y).scale(size / (modules.size + 2 * QUIET));
  const runs = [];
  for (let row = 0; row < modules.size; row += 1) {
    const bits = modules.data.subarray(row * modules.size, (row + 1) * modules.size).join('');
    for (const run of bits.matchAll(/1+/g))
      runs.push(`${run.index + QUIET} ${row + QUIET} ${run[0].length} 1 re`);
  }
  pdf.addContent(runs.join('\n')).fill('#000000').restore();
}
