// A thread that runs one read after another, for `reading-threads.ts`.
import { parentPort, workerData } from 'node:worker_threads';
import { openForReading } from './sqlite-statements';

/** Null ends the thread. */
export type ReadRequest = [sql: string, parameters: readonly unknown[]] | null;

export type ReadReply = { rows: unknown[]; ms: number } | { message: string; code?: string };

const sqlite = openForReading(workerData as string);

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
    parentPort?.postMessage(answer(...request));
  } else {
    sqlite.close();
    parentPort?.close();
  }
});
