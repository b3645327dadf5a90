import { crc32, deflateSync } from 'node:zlib';

function chunk(type: string, data: Buffer): Buffer {
  const named = Buffer.concat([Buffer.from(type), data]);
  const whole = Buffer.concat([Buffer.alloc(4), named, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(named), whole.length - 4);
  return whole;
}

const HILLS = 4;

/** A PNG of hills in shades of one colour. */
export function demoPicture(
  width: number,
  height: number,
  colour: readonly [number, number, number],
): Buffer {
  // Each line is a filter byte of 0, then a palette index for each pixel.
  const lines = Buffer.alloc((width + 1) * height);
  for (let hill = 1; hill <= HILLS; hill += 1) {
    for (let x = 0; x < width; x += 1) {
      const top = height * (0.12 + 0.17 * hill + 0.1 * Math.sin((x / width) * (3 + hill) + hill * colour[0]));
      for (let y = Math.round(top); y < height; y += 1) lines[y * (width + 1) + x + 1] = hill;
    }
  }
  const palette = Array.from({ length: HILLS + 1 }, (_, hill) =>
    colour.map((part) => Math.round(255 - ((255 - part) * (hill + 1)) / (HILLS + 1))),
  );
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('PLTE', Buffer.from(palette.flat())),
    chunk('IDAT', deflateSync(lines)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
