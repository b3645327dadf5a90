const READABLE = 4.5;

export const THEME_PRESETS = [
  '#008CEF',
  '#000000',
  '#FF6600',
  '#FFCC33',
  '#FF33CC',
  '#006633',
  '#3399CC',
  '#f5222d',
];

export function isColour(text: string): boolean {
  return /^#[\da-f]{6}$/i.test(text);
}

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

function luminance(colour: string): number {
  const [r = 0, g = 0, b = 0] = channelsOf(colour).map((value) =>
    value <= 10 ? value / 3294 : (value / 269 + 0.0521) ** 2.4,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** As WCAG measures it, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The colour, darkened or lightened just enough to stand out from the background. */
export function standingOut(colour: string, background: string, least = READABLE): string {
  const far = contrast('#000000', background) > contrast('#ffffff', background) ? 0 : 255;
  const mixed = (part: number): string =>
    `#${channelsOf(colour)
      .map((value) =>
        Math.round(value + (far - value) * part)
          .toString(16)
          .padStart(2, '0'),
      )
      .join('')}`;
  const steps = Array.from({ length: 21 }, (_each, step) => mixed(step / 20));
  return steps.find((each) => contrast(each, background) >= least) ?? mixed(1);
}
