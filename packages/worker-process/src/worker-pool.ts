import { fork } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { on } from 'node:events';
import { fileURLToPath } from 'node:url';
import limitTo from 'p-limit';
import type { Limit } from 'p-limit';
import { inBundle } from '../bundle';
import { CRASHED } from './messages';
import type { Reply, Request } from './messages';

const IDLE_MS = 10_000;
/** A worker that has grown is ended, as it may never give the memory back and the next job must not be blamed. */
const MOST_KEPT_BYTES = 256 * 2 ** 20;

/** The job was too much for its worker. */
export class WorkerStopped extends Error {
  constructor(readonly reason: 'time' | 'memory' | 'crash') {
    super(`The worker was stopped: ${reason}`);
  }
}

interface PoolOptions {
  /** The entry's name in the server bundle. It calls `serveJobs`. */
  entry: string;
  heapMb: number;
  /** How many jobs run at once. */
  size: number;
  /** Until a job's first reply. How long the caller takes over its parts is not the job's fault. */
  seconds: number;
}

interface RunOptions<Part> {
  signal?: AbortSignal;
  onPart?: (part: Part) => Promise<void>;
}

/**
 * Runs jobs in processes, since a thread that allocates far past its cap in one step would take the server down
 * with it. A worker waits a while for the next job, as its start costs more than a small file does.
 */
export class WorkerPool<Job, Result, Part = never> {
  private readonly inTurn: Limit;
  /** Each with the timer that ends it. */
  private readonly idle = new Map<ChildProcess, NodeJS.Timeout>();

  constructor(private readonly options: PoolOptions) {
    this.inTurn = limitTo(options.size);
  }

  /** `load` is called when the job's turn comes, so that those that wait hold little. An abort ends the wait too. */
  run(load: () => Job | Promise<Job>, { signal, onPart }: RunOptions<Part> = {}): Promise<Result> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const giveUp = (): void => reject(signal?.reason as Error);
      signal?.addEventListener('abort', giveUp);
      this.inTurn(async () => {
        signal?.removeEventListener('abort', giveUp);
        signal?.throwIfAborted();
        return this.work(await load(), { signal, onPart });
      }).then(resolve, reject);
    });
  }

  private wake(worker: ChildProcess): void {
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
  }

  private end(worker: ChildProcess): void {
    this.wake(worker);
    worker.kill('SIGKILL');
  }

  /** A command need not wait for an idle worker. */
  private rest(worker: ChildProcess): void {
    worker.unref();
    worker.channel?.unref();
    this.idle.set(worker, setTimeout(() => this.end(worker), IDLE_MS).unref());
  }

  private take(): ChildProcess {
    const [rested] = this.idle.keys();
    if (rested) {
      this.wake(rested);
      rested.ref();
      rested.channel?.ref();
      return rested;
    }
    const worker = fork(fileURLToPath(inBundle(`${this.options.entry}.js`)), {
      execArgv: [`--max-old-space-size=${this.options.heapMb}`],
      // A worker opens no connection, and reading a company's certificates would double the time of its start.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    });
    return worker.on('exit', () => this.wake(worker)).on('error', () => this.end(worker));
  }

  private async work(job: Job, { signal, onPart }: RunOptions<Part>): Promise<Result> {
    signal?.throwIfAborted();
    const worker = this.take();
    // If it has ended, its exit says why.
    const send = (request: Request<Job>): boolean => worker.send(request, () => undefined);
    const overdue = new AbortController();
    const timer = setTimeout(() => overdue.abort(), this.options.seconds * 1000);
    const stop = AbortSignal.any(signal ? [signal, overdue.signal] : [overdue.signal]);
    let isKept = false;
    let parts = 0;
    try {
      const replies = on(worker, 'message', { signal: stop, close: ['exit'] });
      send({ job });
      for await (const [reply] of replies as AsyncIterable<[Reply<Result, Part>]>) {
        clearTimeout(timer);
        if ('failure' in reply) throw new Error(`The ${this.options.entry} failed: ${reply.failure}`);
        if ('result' in reply) {
          // After a job of several parts, its caller has much to do, and needs the memory.
          isKept = parts < 2 && reply.residentBytes <= MOST_KEPT_BYTES;
          return reply.result;
        }
        parts += 1;
        await onPart?.(reply.part);
        send('next');
      }
      // Node exits with 1 if it cannot run the script. Both memory caps end it by other means.
      if (worker.exitCode === 1) throw new Error(`The ${this.options.entry} could not start`);
      throw new WorkerStopped(worker.exitCode === CRASHED ? 'crash' : 'memory');
    } catch (error) {
      signal?.throwIfAborted();
      throw overdue.signal.aborted ? new WorkerStopped('time') : error;
    } finally {
      clearTimeout(timer);
      if (isKept) this.rest(worker);
      else this.end(worker);
    }
  }
}
