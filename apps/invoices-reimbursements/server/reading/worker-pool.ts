import type { ChildProcess } from 'node:child_process';
import { on } from 'node:events';
import { forkWorker } from '@qmc/worker-process';
import limitTo from 'p-limit';
import { FILE_SECONDS, MEGABYTE, WORKER_HEAP_MB, WORKER_MEMORY_MB, WORKERS } from './limits';
import { refusals } from './refusals';
import { PARSER_CRASHED, type Answer, type Job, type Reply } from './worker-messages';

const IDLE_MS = 10_000;

const inTurn = limitTo(WORKERS);
/** Workers that wait for the next file of a batch, each with the timer that ends it. */
const idle = new Map<ChildProcess, NodeJS.Timeout>();

function wake(worker: ChildProcess): void {
  clearTimeout(idle.get(worker));
  idle.delete(worker);
}

function end(worker: ChildProcess): void {
  wake(worker);
  worker.kill('SIGKILL');
}

function rest(worker: ChildProcess): void {
  idle.set(worker, setTimeout(end, IDLE_MS, worker).unref());
}

function takeWorker(): ChildProcess {
  const [rested] = idle.keys();
  if (rested) {
    wake(rested);
    return rested;
  }
  const worker = forkWorker({
    entry: 'invoice-worker',
    heapMb: WORKER_HEAP_MB,
    stdin: 'ignore',
  });
  // Only a job's timer keeps the program running, so a command need not wait for an idle worker.
  worker.unref();
  worker.channel?.unref();
  return worker.on('exit', () => wake(worker)).on('error', () => end(worker));
}

async function run(job: Job): Promise<Answer> {
  const worker = takeWorker();
  const overdue = new AbortController();
  const timer = setTimeout(() => overdue.abort(), FILE_SECONDS * 1000);
  try {
    const replies = on(worker, 'message', { signal: overdue.signal, close: ['exit'] });
    worker.send(job, () => undefined);
    for await (const [{ answer, residentBytes }] of replies as AsyncIterable<[Reply]>) {
      // WebAssembly never gives memory back, and the next file must not be blamed for it.
      if (residentBytes > (WORKER_MEMORY_MB / 2) * MEGABYTE) end(worker);
      else rest(worker);
      return answer;
    }
    // Node exits with 1 if it cannot run the script. Both memory caps end it by other means.
    if (worker.exitCode === 1) throw new Error('The invoice worker could not start');
    return { refusal: worker.exitCode === PARSER_CRASHED ? refusals.damaged : refusals.outOfMemory };
  } catch (error) {
    end(worker);
    if (overdue.signal.aborted) return { refusal: refusals.tooSlow };
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

export function runJob(job: Job): Promise<Answer> {
  return inTurn(run, job);
}
