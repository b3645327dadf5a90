import { capResidentMemory, liveForParent } from '@qmc/worker-process';
import { drawPdf } from './drawing/draw-pdf';
import { Unprintable } from './print-job';
import type { PrintJob, PrintReply } from './print-job';

const MEMORY_MB = 1024;

const capped = capResidentMemory(MEMORY_MB);

async function answer(job: PrintJob): Promise<PrintReply> {
  await capped;
  try {
    return { pdf: await drawPdf(job) };
  } catch (error) {
    if (error instanceof Unprintable) return { refusal: error.message };
    return { fault: error instanceof Error ? (error.stack ?? error.message) : String(error) };
  }
}

liveForParent();
process.on('message', (job: PrintJob) => void answer(job).then((reply) => process.send?.(reply)));
