import { on } from 'node:events';
import { MINUTE, Refusal, turnsOfEachUser } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { forkWorker } from '@qmc/worker-process';
import limitTo from 'p-limit';
import type { PrintJob, PrintReply } from './print-job';

const HEAP_MB = 512;
const LONGEST_MINUTES = 5;

const inTurn = limitTo(2);
const ofOneUser = turnsOfEachUser(1);

const cancelled = (): Refusal => new Refusal(422, '打印已取消');

async function run(job: PrintJob, { reply: { raw } }: Call): Promise<Buffer> {
  const worker = forkWorker({
    entry: 'printing-worker',
    heapMb: HEAP_MB,
    stdin: 'ignore',
  });
  const end = (): unknown => worker.kill('SIGKILL');
  const timer = setTimeout(end, LONGEST_MINUTES * MINUTE);
  raw.once('close', end);
  try {
    const replies = on(worker, 'message', { close: ['exit'] }) as AsyncIterable<[PrintReply]>;
    worker.send(job, () => undefined);
    for await (const [reply] of replies) {
      if ('pdf' in reply) return Buffer.from(reply.pdf);
      throw 'refusal' in reply ? new Refusal(422, reply.refusal) : new Error(reply.fault);
    }
    if (raw.destroyed) throw cancelled();
    // The limits of time and memory end it by a signal.
    if (!worker.signalCode) throw new Error(`The printing worker ended with code ${String(worker.exitCode)}`);
    throw new Refusal(422, '生成 PDF 用的时间或内存超过了上限，请分几次打印，或换用小一些的底图和印章');
  } finally {
    clearTimeout(timer);
    end();
  }
}

/** Draws in a process of its own, so no other request waits. A job's pictures are loaded only when its turn comes. */
export function runPrintJob(call: Call, load: () => Promise<PrintJob>): Promise<Buffer> {
  const draw = async (): Promise<Buffer> => {
    const job = call.reply.raw.destroyed ? undefined : await load();
    if (!job || call.reply.raw.destroyed) throw cancelled();
    return run(job, call);
  };
  return ofOneUser(call, () => inTurn(draw));
}
