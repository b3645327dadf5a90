import { Refusal } from '@qmc/server-kit';
import type { JobKind, RunningJob, WriteContext } from '@qmc/server-kit';
import { UnreadableFile } from '@qmc/spreadsheet';
import { importTargets, permissionOf } from '../../contract';
import type { RecordType } from '../../contract';
import { recordTypeOf } from '../storage/record-types';
import { checkImport } from './check-import';
import { announceImport, tellUploader } from './import-news';
import { beginWriting, IMPORT_JOB } from './import-steps';
import { loadImport, saveImport } from './import-store';
import type { Import } from './import-store';
import { parseUpload } from './parse-upload';
import { checkCanGoOn, tellOfStop } from './stopped-imports';
import { undoImport } from './undo-import';
import { writeImport } from './write-import';

async function parseOrRefuse(job: RunningJob, type: RecordType, current: Import): Promise<Partial<Import>> {
  try {
    return await parseUpload(job, type, current);
  } catch (error) {
    if (!(error instanceof UnreadableFile || error instanceof Refusal)) throw error;
    return { state: 'refused', problem: { message: error.message, english: error.english ?? error.message } };
  }
}

function tellOfEnd(context: WriteContext, type: RecordType, done: Import): Promise<void> {
  const { fileName, counts } = done;
  return tellUploader(context, type, done, {
    level: counts.rejected > 0 ? 'warning' : 'success',
    title: `${type.label}导入完成`,
    body: `${fileName}：新增 ${counts.created} 条，修改 ${counts.updated} 条，未导入 ${counts.rejected} 行`,
  });
}

/** Does the work of the import's present state. Returns false when there is none. */
async function workOn(job: RunningJob, type: RecordType, current: Import): Promise<boolean> {
  const { id, state, outline, choices } = current;
  const save = (change: Partial<Import>, also?: (context: WriteContext) => Promise<void>): Promise<void> =>
    job.write(async (context) => {
      await saveImport(context, id, change);
      await also?.(context);
    });
  if (state === 'checking') {
    await save(
      outline
        ? { ...(await checkImport(job, type, current)), state: 'ready' }
        : await parseOrRefuse(job, type, current),
      // In one transaction, or a script that polls would take `ready` for the end.
      async (context) => {
        const checked = await loadImport(context, id);
        if (checked.state === 'ready' && choices.commit && !checked.problem)
          await saveImport(context, id, await beginWriting(context, type, checked));
      },
    );
  } else if (state === 'writing') {
    if (choices.fields?.some((field) => field !== null && !(field in importTargets(type))))
      throw new Refusal(409, '这个文件有的列只有新版本的系统才能导入，请在升级完成后继续');
    await writeImport(job, type, current);
    await save({ state: 'done' }, async (context) => {
      await announceImport(context, type);
      await tellOfEnd(context, type, await loadImport(context, id));
    });
  } else if (state === 'undoing') {
    await undoImport(job, type, current);
    await save({ state: 'undone' }, (context) => announceImport(context, type));
  } else return false;
  return true;
}

export const importJob: JobKind = {
  kind: IMPORT_JOB,
  label: '导入',
  onFailure: tellOfStop,
  onRetry: checkCanGoOn,
  async run(job) {
    const type = recordTypeOf(job.catalog, (await loadImport(job, job.id)).resource);
    if (!job.actor.grants.has(permissionOf(type, 'import')))
      throw new Refusal(403, `您已没有导入${type.label}的权限`);
    while (await workOn(job, type, await loadImport(job, job.id))) job.signal.throwIfAborted();
  },
};
