import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { MAX_UNPACKED_BYTES } from '../../limits';
import { refusals } from '../../refusals';

export interface Archive {
  has(path: string): boolean;
  /** A part's text, piece by piece. */
  text(path: string): AsyncIterable<string>;
}

export async function openArchive(content: Buffer): Promise<Archive> {
  // With `validateEntrySizes`, a part fails as soon as it inflates past its declared size, so their sum is a true bound.
  const zip = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(content, {
    validateEntrySizes: true,
  });
  const entries = new Map<string, Entry>();
  let unpacked = 0;
  await new Promise((resolve, reject) => {
    zip.on('error', reject).on('end', resolve);
    zip.on('entry', (entry: Entry) => {
      entries.set(entry.fileName.toLowerCase(), entry);
      unpacked += entry.uncompressedSize;
    });
  });
  if (unpacked > MAX_UNPACKED_BYTES) throw refusals.unpacksTooLarge();
  const open = promisify<Entry, Readable>(zip.openReadStream.bind(zip));

  return {
    has: (path) => entries.has(path.toLowerCase()),
    async *text(path) {
      const entry = entries.get(path.toLowerCase());
      if (!entry) throw refusals.damaged();
      if (entry.isEncrypted()) throw refusals.encrypted();
      // One decoder for the whole part, as a Chinese character may straddle two pieces.
      const decoder = new TextDecoder('utf-8', { fatal: true });
      let checksum = 0;
      for await (const piece of (await open(entry)) as AsyncIterable<Buffer>) {
        checksum = crc32(piece, checksum);
        yield decoder.decode(piece, { stream: true });
      }
      if (checksum !== entry.crc32) throw refusals.damaged();
    },
  };
}
