import { randomInt } from 'node:crypto';
import { renderAsync } from '@resvg/resvg-js';

// Strokes on a 10 × 16 grid, so the server needs no fonts. Look-alikes such as 0 and O are left out.
const GLYPHS: Record<string, string> = {
  3: 'M1 2C4-1 10 0 9 4C8 7 5 7 4 7C11 7 11 16 5 16C3 16 1 15 0 13',
  4: 'M7 16V0L0 11H10',
  6: 'M8 0C3 1 1 6 1 11C1 18 10 17 10 11C10 6 3 5 1 10',
  9: 'M9 6C7 11 0 10 0 5C0-1 9-2 9 5C9 10 8 15 2 16',
  A: 'M0 16L5 0L10 16M2 11H8',
  C: 'M10 2C5-3 0 2 0 8C0 14 5 19 10 14',
  E: 'M9 0H1V16H9M1 8H8',
  F: 'M10 0H1V16M1 8H8',
  H: 'M1 0V16M9 0V16M1 8H9',
  K: 'M1 0V16M9 0L1 9M4 6L10 16',
  M: 'M0 16V0L5 11L10 0V16',
  N: 'M1 16V0L9 16V0',
  P: 'M1 16V0H5C11 0 11 9 5 9H1',
  R: 'M1 16V0H5C11 0 11 8 5 8H1M5 8L10 16',
  W: 'M-1 0L2 16L5 5L8 16L11 0',
  X: 'M0 0L10 16M10 0L0 16',
  Y: 'M0 0L5 8L10 0M5 8V16',
};
const CHARACTERS = Object.keys(GLYPHS);
const LENGTH = 4;
const WIDTH = 120;
const HEIGHT = 40;

export function randomCaptchaText(): string {
  return Array.from({ length: LENGTH }, () => CHARACTERS[randomInt(CHARACTERS.length)]).join('');
}

function between(low: number, high: number): number {
  return low + ((high - low) * randomInt(1000)) / 1000;
}

function ink(): string {
  return `hsl(${randomInt(360)},55%,${randomInt(25, 40)}%)`;
}

/** A PNG at twice the size shown. It is raster so that the answer cannot be read from the markup. */
export async function drawCaptcha(text: string): Promise<Buffer> {
  const glyphs = Array.from(text, (character, index) => {
    const place = `translate(${21 + index * 26 + between(-3, 3)} ${20 + between(-3, 3)})`;
    const warp = `rotate(${between(-18, 18)}) skewX(${between(-10, 10)}) scale(${between(1.3, 1.6)} ${between(1.2, 1.5)})`;
    return `<path d="${String(GLYPHS[character])}" transform="${place} ${warp} translate(-5 -8)" stroke="${ink()}" stroke-width="1.7"/>`;
  });
  const y = (): number => between(0, HEIGHT);
  const lines = Array.from(
    { length: 3 },
    () => `<path d="M0 ${y()}C40 ${y()} 80 ${y()} ${WIDTH} ${y()}" stroke="${ink()}" stroke-width="0.7"/>`,
  );
  const specks = Array.from(
    { length: 30 },
    () => `<circle cx="${between(0, WIDTH)}" cy="${y()}" r="0.7" fill="${ink()}"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" fill="none" stroke-linecap="round" stroke-linejoin="round">${[...specks, ...glyphs, ...lines].join('')}</svg>`;
  const image = await renderAsync(svg, {
    background: '#f2f6fb',
    fitTo: { mode: 'zoom', value: 2 },
    font: { loadSystemFonts: false },
  });
  return image.asPng();
}
