import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { inBundle } from '@qmc/worker-process';
import type { CompiledQuery } from 'kysely';
import limitTo from 'p-limit';
import type { ReadReply, ReadRequest } from './worker';

/** Two long reads leave one for everybody else. Each takes about 15 MB. */
const THREADS = 3;
// Under a limit, V8 collects sooner. This one still holds the ids of the largest export.
const HEAP = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 400 };

/** Runs reads on other threads, as SQLite's driver would hold the one that serves everyone. */
export class ReadingThreads {
  private readonly inTurn = limitTo(THREADS);
  private readonly idle: Worker[] = [];
  private isClosed = false;

  constructor(private readonly file: string) {}

  private start(): Worker {
    const options = { workerData: this.file, resourceLimits: HEAP };
    const worker = new Worker(inBundle('sqlite-reader.js'), options);
    // The next read starts another, and so hears of the cause if it lasts.
    return worker.on('error', () => {
      if (this.idle.includes(worker)) this.idle.splice(this.idle.indexOf(worker), 1);
    });
  }

  /** `ms` leaves out the wait for a thread. */
  read({ sql, parameters }: CompiledQuery): Promise<{ rows: unknown[]; ms: number }> {
    return this.inTurn(async () => {
      if (this.isClosed) throw new Error('The database has been closed');
      const worker = this.idle.pop() ?? this.start();
      worker.postMessage([sql, parameters] satisfies ReadRequest);
      const [reply] = (await once(worker, 'message')) as [ReadReply];
      this.release(worker);
      if ('message' in reply) throw Object.assign(new Error(reply.message), { code: reply.code });
      return reply;
    });
  }

  private release(worker: Worker): void {
    if (this.isClosed) worker.postMessage(null satisfies ReadRequest);
    else this.idle.push(worker);
  }

  /** A busy thread ends after its read, since ending it inside SQLite could take the process with it. */
  async close(): Promise<void> {
    this.isClosed = true;
    const ending = this.idle.splice(0);
    for (const worker of ending) this.release(worker);
    await Promise.allSettled(ending.map((worker) => once(worker, 'exit')));
  }
}
