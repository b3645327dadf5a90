const MOST_STEPS = 4;

/** Round values, evenly spaced from 0 to `most` or just above it. With `whole`, none is a fraction. */
export function ticksUpTo(most: number, whole = false): number[] {
  if (!(most > 0)) return [0, 1];
  const power = 10 ** Math.floor(Math.log10(most / MOST_STEPS));
  const factor = [1, 2, 5].find((each) => each * power * MOST_STEPS >= most) ?? 10;
  const step = Math.max(factor * power, whole ? 1 : 0);
  // Rounding removes the noise of binary fractions, such as 0.6000000000000001.
  const round = (value: number): number => Number(value.toPrecision(12));
  return Array.from({ length: Math.ceil(round(most / step)) + 1 }, (_each, index) => round(index * step));
}

export const FONT_PX = 12;

/** An estimate, as SVG text neither wraps nor clips: a Chinese character is square, and others are narrower. */
function widthOf(text: string): number {
  return Array.from(text).reduce((sum, letter) => sum + (letter > '\u2000' ? FONT_PX : FONT_PX * 0.6), 0);
}

export function widest(texts: readonly string[]): number {
  return Math.ceil(Math.max(0, ...texts.map(widthOf)));
}

export function shortened(text: string, room: number): string {
  if (widthOf(text) <= room) return text;
  const letters = Array.from(text);
  while (letters.length > 1 && widthOf(`${letters.join('')}…`) > room) letters.pop();
  return `${letters.join('')}…`;
}

/** The indexes of each unbroken run of values. */
export function runsOf(values: readonly (number | null)[]): number[][] {
  const runs: number[][] = [];
  values.forEach((value, index) => {
    if (value === null) return;
    const run = runs.at(-1);
    if (run?.at(-1) === index - 1) run.push(index);
    else runs.push([index]);
  });
  return runs;
}
