import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Chunks } from '@qmc/server-kit';
import { pack } from 'tar-stream';
import { entryMark, TRAILER } from './format';
import type { Trailer } from './format';

export type AddEntry = (name: string, size: number, content: Chunks) => Promise<void>;

/** Takes a backup's bytes. If they end in an error, it must keep nothing. */
export type Sink = (chunks: AsyncIterable<Buffer>) => Promise<void>;

export function addJson(add: AddEntry, name: string, value: unknown): Promise<void> {
  const content = Buffer.from(JSON.stringify(value));
  return add(name, content.length, [content]);
}

/** Writes what `fill` adds, and then the trailer. Returns the number of bytes. */
export async function writeArchive(
  sink: Sink,
  fill: (add: AddEntry) => Promise<Omit<Trailer, 'sha256'>>,
): Promise<number> {
  const tar = pack();
  const hash = createHash('sha256');
  const add: AddEntry = (name, size, content) => {
    hash.update(entryMark(name, size));
    async function* hashed(): AsyncGenerator<Buffer> {
      for await (const chunk of content) {
        hash.update(chunk);
        yield chunk;
      }
    }
    return pipeline(Readable.from(hashed()), tar.entry({ name, size, mode: 0o600 }));
  };
  let bytes = 0;
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of tar as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      yield chunk;
    }
  }
  async function produce(): Promise<void> {
    const trailer = await fill(add);
    await addJson(add, TRAILER, { ...trailer, sha256: hash.copy().digest('hex') });
    tar.finalize();
  }

  // Either side's failure ends the other, whose own error then says nothing of the cause.
  const failures: unknown[] = [];
  const fail = (error: unknown): void => {
    failures.push(error);
    tar.destroy(new Error('The backup was given up'));
  };
  tar.on('error', () => undefined);
  await Promise.all([produce().catch(fail), sink(counted()).catch(fail)]);
  if (failures.length > 0) throw failures[0];
  return bytes;
}
