import { isUtf8 } from 'node:buffer';
import { refusals } from '../refusals';

const SAMPLE_BYTES = 8192;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function encodingOf(content: Buffer): string {
  const mark = content.toString('hex', 0, 3);
  if (mark.startsWith('fffe')) return 'utf-16le';
  if (mark.startsWith('feff')) return 'utf-16be';
  if (mark === 'efbbbf') return 'utf-8';

  const sample = content.subarray(0, SAMPLE_BYTES);
  const bytes = sample.toString('latin1');
  // UTF-16 has a zero byte in every line; a few are only strays.
  if (count(bytes, /\0/g) * 2 > count(bytes, /\n/g)) {
    // Only the right byte order shows separators and line ends.
    const [little = 0, big = 0] = ['utf-16le', 'utf-16be'].map((encoding) =>
      count(new TextDecoder(encoding).decode(sample), /[\n\r\t,;|]/g),
    );
    if (little === big) throw refusals.notATable('binary');
    return little > big ? 'utf-16le' : 'utf-16be';
  }
  if (isUtf8(content)) return 'utf-8';
  // UTF-8 with a few broken bytes could pass as GB18030, and turn into nonsense.
  const asUtf8 = sample.toString();
  return count(asUtf8, /[\u4e00-\u9fff]/g) > 4 * count(asUtf8, /\ufffd/g) ? 'utf-8' : 'gb18030';
}

function looksBinary(sample: string): boolean {
  return count(sample, /[^\P{Cc}\t\r\n]|\p{Co}/gu) > 2 + sample.length / 50;
}

export function decodeText(content: Buffer): string {
  const encoding = encodingOf(content);
  if (looksBinary(new TextDecoder(encoding).decode(content.subarray(0, SAMPLE_BYTES)))) {
    throw refusals.notATable('binary');
  }
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(content);
    // DOS programs end a file with Ctrl-Z.
    return text.endsWith('\x1a') ? text.slice(0, -1) : text;
  } catch {
    throw refusals.unknownEncoding();
  }
}
