import { fork, type ChildProcess } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

interface WorkerOptions {
  /** The caller's `import.meta.url`. In the sources, the entry is the worker.ts beside it. */
  beside: string;
  /** The entry's name in the server bundle. */
  bundled: string;
  heapMb: number;
  stdin: 'pipe' | 'ignore';
}

/**
 * Starts the bundle's worker entry or, in tests and development, the source through tsx. It is a process: a
 * thread that allocates far past its cap in one step would take the server down with it.
 */
export function forkWorker({ beside, bundled, heapMb, stdin }: WorkerOptions): ChildProcess {
  const isSource = beside.endsWith('.ts');
  const entry = fileURLToPath(new URL(isSource ? 'worker.ts' : `${bundled}.js`, beside));
  // The CommonJS hook needs no loader thread, so it starts sooner than `--import tsx`.
  const throughTsx = isSource
    ? ['--require', createRequire(beside).resolve('tsx/cjs'), '--eval', `require(${JSON.stringify(entry)})`]
    : [];
  return fork(entry, {
    execArgv: [`--max-old-space-size=${heapMb}`, ...throughTsx],
    stdio: [stdin, 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
  });
}
