import { fork, type ChildProcess } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { inBundle } from './bundle';

interface WorkerOptions {
  /** The entry's name in the server bundle. */
  entry: string;
  heapMb: number;
  stdin: 'pipe' | 'ignore';
}

/** A process, since a thread that allocates far past its cap in one step would take the server down with it. */
export function forkWorker({ entry, heapMb, stdin }: WorkerOptions): ChildProcess {
  return fork(fileURLToPath(inBundle(`${entry}.js`)), {
    execArgv: [`--max-old-space-size=${heapMb}`],
    // A worker opens no connection, and reading a company's certificates would double the time of its start.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    stdio: [stdin, 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
  });
}
