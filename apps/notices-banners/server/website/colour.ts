/** Against white. WCAG asks for 4.5, and the rest is for the site's pale backgrounds. */
const LEAST_CONTRAST = 5.2;

function contrastOf(channels: readonly number[]): number {
  const [red = 0, green = 0, blue = 0] = channels
    .map((channel) => channel / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

/** A `#rrggbb` colour, darkened until it can be read on white, and white on it. */
export function legibleColour(colour: string): string {
  let channels = [...Buffer.from(colour.slice(1), 'hex')];
  while (contrastOf(channels) < LEAST_CONTRAST)
    channels = channels.map((channel) => Math.floor(channel * 0.97));
  return `#${Buffer.from(channels).toString('hex')}`;
}
