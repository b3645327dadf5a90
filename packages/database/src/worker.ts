// A thread that runs one read after another, for `reading-threads.ts`.
import { parentPort, workerData } from 'node:worker_threads';
import type { MessagePort } from 'node:worker_threads';
import { openForReading } from './sqlite-statements';

/** Null ends the thread. */
export type ReadRequest = [sql: string, parameters: readonly unknown[]] | null;

export type ReadReply = { rows: unknown[]; ms: number } | { message: string; code?: string };

export interface ReaderData {
  file: string;
  replies: MessagePort;
}

const { file, replies } = workerData as ReaderData;
const sqlite = openForReading(file);

function answer(sql: string, parameters: readonly unknown[]): ReadReply {
  try {
    const statement = sqlite.prepare(sql);
    const started = performance.now();
    return { rows: statement.all(parameters), ms: performance.now() - started };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    return { message, code };
  }
}

parentPort?.on('message', (request: ReadRequest) => {
  if (request) {
    replies.postMessage(answer(...request));
  } else {
    sqlite.close();
    parentPort?.close();
  }
});
