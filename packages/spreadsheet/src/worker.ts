import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { liveForParent } from '@qmc/worker-process';
import { parseTable } from './parse-table';
import { UnreadableFile } from './refusals';
import type { WorkerInput, WorkerReply } from './worker-messages';

function reply(message: WorkerReply): void {
  process.send?.(message);
}

async function serve(input: WorkerInput): Promise<void> {
  try {
    const { outline, rows } = await parseTable(await buffer(process.stdin), input);
    for (let start = 0; start < rows.length; start += input.chunkRows) {
      const json = JSON.stringify(rows.slice(start, start + input.chunkRows));
      if (start > 0) await once(process, 'message');
      reply({ kind: 'chunk', json });
    }
    if (rows.length > 0) await once(process, 'message');
    reply({ kind: 'done', outline });
  } catch (error) {
    if (error instanceof UnreadableFile)
      reply({ kind: 'refused', message: error.message, english: error.english });
    else reply({ kind: 'failed', error });
  }
}

liveForParent();
process.once('message', (input: WorkerInput) => void serve(input));
