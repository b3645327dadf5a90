import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** Its parent alone ends a worker, so that Ctrl+C on a server does not pass for a fault of the file. */
export function liveForParent(): void {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
  process.on('disconnect', () => process.exit());
}

const WATCH = `
  const { workerData: limit } = require('node:worker_threads');
  setInterval(() => process.memoryUsage.rss() > limit && process.kill(process.pid, 'SIGKILL'), 10);`;

/**
 * Ends this process once it holds more than `megabytes`. The heap cap does not count buffers or WebAssembly.
 * A thread keeps the watch, since a busy parser lets no timer run.
 */
export async function capResidentMemory(megabytes: number): Promise<void> {
  await once(new Worker(WATCH, { eval: true, execArgv: [], workerData: megabytes * 2 ** 20 }), 'online');
}
