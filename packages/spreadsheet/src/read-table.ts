import { on } from 'node:events';
import { MAX_FILE_BYTES, PARSE_SECONDS } from './limits';
import { refusals, UnreadableFile } from './refusals';
import { startWorker } from './start-worker';
import type { TableOutline } from './table';
import type { WorkerReply } from './worker-messages';

export interface ReadOptions {
  /** The known column titles, by which the sheet and its header row are found. */
  headers: readonly string[];
  sheet?: string | undefined;
  chunkRows: number;
  signal?: AbortSignal | undefined;
}

type OnChunk = (json: string) => Promise<void>;

let queue: Promise<unknown> = Promise.resolve();

/**
 * Parses a file in a worker and hands over its rows as JSON texts of `TableRow[]`.
 * Files take turns, so that the memory cap holds for the server; `onChunk` must not wait for another read.
 */
export async function readTable(
  content: Buffer,
  options: ReadOptions,
  onChunk: OnChunk,
): Promise<TableOutline> {
  if (!Number.isInteger(options.chunkRows) || options.chunkRows < 1) {
    throw new RangeError('chunkRows must be a positive integer');
  }
  if (content.length === 0) throw refusals.empty();
  if (content.length > MAX_FILE_BYTES) throw refusals.tooLarge();

  const earlier = queue;
  const reading = waitForTurn(earlier, options.signal).then(() => readInWorker(content, options, onChunk));
  queue = Promise.allSettled([earlier, reading]).then(() => undefined);
  return reading;
}

async function waitForTurn(earlier: Promise<unknown>, signal: AbortSignal | undefined): Promise<void> {
  signal?.throwIfAborted();
  await new Promise<void>((resolve) => {
    const proceed = (): void => {
      signal?.removeEventListener('abort', proceed);
      resolve();
    };
    signal?.addEventListener('abort', proceed);
    void earlier.then(proceed);
  });
  signal?.throwIfAborted();
}

async function readInWorker(content: Buffer, options: ReadOptions, onChunk: OnChunk): Promise<TableOutline> {
  const { headers, sheet, chunkRows, signal } = options;
  const worker = startWorker(content, { headers, sheet, chunkRows });
  const ended = new Promise((resolve) => worker.on('close', resolve).on('error', resolve));
  const stop = (): void => void worker.kill('SIGKILL');
  const overdue = new AbortController();
  const timer = setTimeout(() => overdue.abort(), PARSE_SECONDS * 1000);
  signal?.addEventListener('abort', stop);
  try {
    const replies = on(worker, 'message', { signal: overdue.signal, close: ['close'] });
    for await (const [reply] of replies as AsyncIterable<[WorkerReply]>) {
      // The first reply ends the parse; how long the caller takes over the rows is not the file's fault.
      clearTimeout(timer);
      signal?.throwIfAborted();
      if (reply.kind === 'done') return reply.outline;
      if (reply.kind === 'refused') throw new UnreadableFile(reply.message, reply.english);
      if (reply.kind === 'failed') throw new Error('The spreadsheet worker failed', { cause: reply.error });
      await onChunk(reply.json);
      worker.send('next', () => undefined);
    }
    signal?.throwIfAborted();
    // Node exits with 1 if it cannot run the script, and aborts when the heap is full.
    throw worker.exitCode === 1
      ? new Error('The spreadsheet worker could not start')
      : refusals.outOfMemory();
  } catch (error) {
    throw overdue.signal.aborted ? refusals.tooSlow() : error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
    stop();
    await ended;
  }
}
