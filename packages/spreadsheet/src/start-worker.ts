import type { ChildProcess } from 'node:child_process';
import { forkWorker } from '@qmc/worker-process';
import { WORKER_HEAP_MB } from './limits';
import type { WorkerInput } from './worker-messages';

export function startWorker(content: Buffer, input: WorkerInput): ChildProcess {
  const worker = forkWorker({
    entry: 'spreadsheet-worker',
    heapMb: WORKER_HEAP_MB,
    stdin: 'pipe',
  });
  // If it ends before it has read everything, its exit says why.
  worker.stdin?.on('error', () => undefined).end(content);
  worker.send(input, () => undefined);
  return worker;
}
