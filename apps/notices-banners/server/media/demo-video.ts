import { demoPicture } from '@qmc/server-kit';

const [WIDTH, HEIGHT] = [640, 360];
const SLIDE_MS = 1500;
const COLOURS = [
  [0, 110, 220],
  [20, 140, 100],
  [220, 130, 20],
  [200, 60, 50],
] as const;
// In a WebP file, this is followed by one VP8 key frame.
const WEBP_HEADER_BYTES = 20;

/** An element of EBML, which WebM is written in. A number is stored in two bytes. */
function element(id: string, ...parts: (Buffer | string | number)[]): Buffer {
  const body = Buffer.concat(
    parts.map((part) => Buffer.from(typeof part === 'number' ? [part >> 8, part & 255] : part)),
  );
  const size = Buffer.alloc(4);
  size.writeUInt32BE(2 ** 28 + body.length);
  return Buffer.concat([Buffer.from(id, 'hex'), size, body]);
}

function webmOf(frames: readonly Buffer[]): Buffer {
  const duration = Buffer.alloc(4);
  duration.writeFloatBE(frames.length * SLIDE_MS);
  const video = element('e0', element('b0', WIDTH), element('ba', HEIGHT));
  const track = element(
    'ae',
    element('d7', 1),
    element('73c5', 1),
    element('83', 1),
    element('86', 'V_VP8'),
    video,
  );
  // Of track 1, at its time, and a key frame.
  const blocks = frames.map((frame, at) =>
    element('a3', Buffer.of(0x81), at * SLIDE_MS, Buffer.of(0x80), frame),
  );
  return Buffer.concat([
    element('1a45dfa3', element('4282', 'webm')),
    element(
      '18538067',
      element('1549a966', element('4489', duration)),
      element('1654ae6b', track),
      element('1f43b675', element('e7', 0), ...blocks),
    ),
  ]);
}

/** A slide show of hills that any browser plays, and its first slide as a PNG. */
export async function demoVideo(): Promise<{ film: Buffer; cover: Buffer }> {
  const { default: sharp } = await import('sharp');
  const slides = COLOURS.map((colour) =>
    sharp(demoPicture(WIDTH, HEIGHT, colour))
      .webp({ effort: 0 })
      .toBuffer(),
  );
  const frames = (await Promise.all(slides)).map((webp) => webp.subarray(WEBP_HEADER_BYTES));
  return { film: webmOf(frames), cover: demoPicture(WIDTH, HEIGHT, COLOURS[0]) };
}
