import { createHash } from 'node:crypto';
import { pipeline, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { Refusal } from '@qmc/server-kit';
import { extract } from 'tar-stream';
import { entryMark, HEADER, TRAILER, trailerSchema } from './format';
import type { Trailer } from './format';

/** Of an entry that is read into memory. A part is about one megabyte, and then one more row. */
export const MAX_PART_BYTES = 256 * 2 ** 20;
const TAR_END = Buffer.alloc(1024);

export function notABackup(): Refusal {
  return new Refusal(422, '这个文件不是本系统的备份', { en: 'This file is not a qmc backup' });
}

export function damagedBackup(): Refusal {
  return new Refusal(422, '备份不完整或已损坏，请重新复制，或换一份备份', {
    en: 'The backup is cut short or damaged; copy it again, or use another',
  });
}

export interface Entry {
  name: string;
  content: AsyncIterable<Buffer>;
  /** The content, at once. */
  whole(): Promise<Buffer>;
}

export function parseJson(content: Buffer): unknown {
  try {
    return JSON.parse(content.toString());
  } catch {
    throw damagedBackup();
  }
}

/** People gzip a backup to carry it. */
async function* unzipped(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const iterator = source[Symbol.asyncIterator]();
  const first = await iterator.next();
  if (first.done) return;
  async function* all(start: Buffer): AsyncGenerator<Buffer> {
    try {
      yield start;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  const chunks = all(first.value);
  yield* first.value[0] === 0x1f
    ? (pipeline(chunks, createGunzip(), () => undefined) as AsyncIterable<Buffer>)
    : chunks;
}

/**
 * Gives `visit` each entry but the trailer, and it must read each to its end. What it was given counts only if
 * this resolves.
 */
export async function readArchive(
  source: AsyncIterable<Buffer>,
  visit: (entry: Entry) => Promise<void>,
): Promise<Omit<Trailer, 'sha256'> & { bytes: number }> {
  const hash = createHash('sha256');
  let bytes = 0;
  let tail = Buffer.alloc(0);
  let begun = false;
  let trailer: Trailer | undefined;
  let sourceFailure: Error | undefined;

  async function* counted(): AsyncGenerator<Buffer> {
    try {
      for await (const chunk of source) {
        bytes += chunk.length;
        yield chunk;
      }
    } catch (error) {
      throw (sourceFailure ??= error as Error);
    }
  }
  async function* watched(): AsyncGenerator<Buffer> {
    for await (const chunk of unzipped(counted())) {
      tail = Buffer.concat([tail, chunk.subarray(-TAR_END.length)]).subarray(-TAR_END.length);
      yield chunk;
    }
  }
  /** A failure to read the file, or of the visitor to write, is not the backup's fault. */
  async function* blamed<Item>(
    items: AsyncIterable<Item>,
    note?: (item: Item) => unknown,
  ): AsyncGenerator<Item> {
    try {
      for await (const item of items) {
        note?.(item);
        yield item;
      }
    } catch {
      throw sourceFailure ?? (begun ? damagedBackup() : notABackup());
    }
  }

  const tar = extract();
  const feeding = Readable.from(watched(), { highWaterMark: 1 });
  pipeline(feeding, tar, () => undefined);
  try {
    for await (const stream of blamed(tar)) {
      const { name, size } = stream.header;
      if (!begun && name !== HEADER) throw notABackup();
      if (trailer) throw damagedBackup();
      begun = true;
      const sha256 = hash.copy().digest('hex');
      hash.update(entryMark(name, size));
      const content = blamed(stream as AsyncIterable<Buffer>, (chunk) => hash.update(chunk));
      const whole = async (): Promise<Buffer> => {
        if (size > MAX_PART_BYTES) throw damagedBackup();
        return buffer(content);
      };
      if (name !== TRAILER) {
        await visit({ name, content, whole });
        continue;
      }
      trailer = trailerSchema.safeParse(parseJson(await whole())).data;
      if (trailer?.sha256 !== sha256) throw damagedBackup();
    }
  } finally {
    feeding.destroy();
  }
  if (!begun) throw notABackup();
  if (!trailer || !tail.equals(TAR_END)) throw damagedBackup();
  return { damaged: trailer.damaged, bytes };
}
