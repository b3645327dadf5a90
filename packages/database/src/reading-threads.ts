import { once } from 'node:events';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { MessagePort } from 'node:worker_threads';
import { inBundle } from '@qmc/worker-process';
import type { CompiledQuery } from 'kysely';
import limitTo from 'p-limit';
import type { ReaderData, ReadReply, ReadRequest } from './worker';

/** Two long reads leave one for everybody else. Each takes about 15 MB. */
const THREADS = 3;
// Under a limit, V8 collects sooner. This one still holds the ids of the largest export.
const HEAP = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 400 };

/** Runs reads on other threads, as SQLite's driver would hold the one that serves everyone. */
export class ReadingThreads {
  private readonly inTurn = limitTo(THREADS);
  private readonly idle: Worker[] = [];
  private readonly replies = new Map<Worker, MessagePort>();
  private isClosed = false;

  constructor(private readonly file: string) {}

  private start(): Worker {
    // A channel of its own, as a worker's built-in one cannot be polled.
    const { port1, port2 } = new MessageChannel();
    const worker = new Worker(inBundle('sqlite-reader.js'), {
      workerData: { file: this.file, replies: port2 } satisfies ReaderData,
      transferList: [port2],
      resourceLimits: HEAP,
    });
    port1.on('message', (reply: ReadReply) => worker.emit('message', reply));
    this.replies.set(worker, port1);
    worker.on('exit', () => this.replies.delete(worker));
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

  /**
   * Frees the threads that have answered, if reads are waiting. On a busy server one turn of the event loop serves
   * many calls, and each thread would otherwise do only one read in that time.
   */
  collect(): void {
    if (this.inTurn.pendingCount === 0) return;
    for (const [worker, port] of this.replies) {
      const received = receiveMessageOnPort(port);
      if (received) worker.emit('message', received.message);
    }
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
