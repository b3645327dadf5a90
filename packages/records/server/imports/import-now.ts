import { setTimeout as sleep } from 'node:timers/promises';
import type { UploadedFile } from '@qmc/contract';
import { findJob, runJob } from '@qmc/server-kit';
import type { Handle, Store } from '@qmc/server-kit';
import { MAX_ROWS } from '@qmc/spreadsheet';
import { permissionOf } from '../../contract';
import type { ImportDetail, RecordType } from '../../contract';
import { importDetail } from './import-detail';
import { importJob } from './import-job';
import { advance, beginWriting, startImport } from './import-steps';
import { importFiles, loadImport } from './import-store';
import type { ImportChoices } from './import-store';

const WAIT_MS = 100;

/** Does the queued work in this process, or waits for a server if someone on screen has handed it to one. */
async function finish(store: Store, handle: Handle, id: string): Promise<void> {
  for (;;) {
    await runJob(store, [importJob], id);
    const job = await findJob(handle, id);
    if (job?.state === 'failed') throw new Error(`The import stopped: ${String(job.error)}`);
    if (job?.state === 'done') break;
    await sleep(WAIT_MS);
  }
  const { problem } = await loadImport(handle, id);
  if (problem) throw new Error(problem.english);
}

async function forget(handle: Handle, id: string): Promise<void> {
  await handle.files.removeAll(importFiles.all(id));
  await handle.write(async ({ db }) => {
    await db.deleteFrom('job').where('id', '=', id).execute();
    await db.deleteFrom('recordImport').where('id', '=', id).execute();
  });
}

/** An import from start to end, as the screen makes it, with every rejected row. A dry run leaves no trace. */
export async function importNow(
  store: Store,
  handle: Handle,
  type: RecordType,
  file: UploadedFile,
  {
    dryRun,
    ...choices
  }: Omit<ImportChoices, 'fields' | 'commit' | 'corrected' | 'remembered'> & { dryRun?: boolean },
): Promise<ImportDetail> {
  const permission = permissionOf(type, 'import');
  if (!handle.actor.grants.has(permission))
    throw new Error(`${handle.actor.login} lacks the permission ${permission}`);
  const id = await startImport(handle, type, file, choices);
  let begun = false;
  try {
    await finish(store, handle, id);
    if (!dryRun) {
      await advance(handle, type, id, beginWriting);
      begun = true;
      await finish(store, handle, id);
    }
    return await importDetail(handle, type, id, MAX_ROWS);
  } finally {
    if (!begun) await forget(handle, id);
  }
}
