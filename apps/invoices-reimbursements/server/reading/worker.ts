import { capResidentMemory, liveForParent } from '@qmc/worker-process';
import { WORKER_MEMORY_MB } from './limits';
import { readContent } from './read-content';
import { refusalOf } from './refusals';
import { PARSER_CRASHED, type Job, type Reply } from './worker-messages';

const capped = capResidentMemory(WORKER_MEMORY_MB);

async function serve(job: Job): Promise<void> {
  await capped;
  const answer = await readContent(job).catch((error: unknown) => ({ refusal: refusalOf(error) }));
  process.send?.({ answer, residentBytes: process.memoryUsage.rss() } satisfies Reply);
}

liveForParent();
// On a damaged file, PDF.js also rejects promises that nothing awaits.
process.on('unhandledRejection', () => undefined);
process.on('uncaughtException', () => process.exit(PARSER_CRASHED));
process.on('message', (job: Job) => void serve(job));
