import { addAbortSignal, Readable } from 'node:stream';
import { formatSize } from '@qmc/contract';
import { adoptFile, holdFile, notify, queueSystemJob, Refusal } from '@qmc/server-kit';
import type { JobKind, RunningJob, WriteContext } from '@qmc/server-kit';
import { BACKUP, BACKUP_PAGE } from '../../contract';
import { alert } from './alerts';
import type { BackupSummary } from './archive/format';
import { backupKey, newBackupName } from './archive/kept-backups';
import { readBackup } from './archive/read-backup';
import { writeBackup, writeDatabaseBackup } from './archive/write-backup';
import { enterBackup } from './catalogue';
import { beginCopy, copying } from './copy-job';
import { makeRoom, removeSurplus } from './retention';
import { backupTables, changeBackup, checked, findBackup } from './table';
import type { BackupRow } from './table';

const NO_ROOM = '磁盘放不下附件和视频，只备份了数据库';

async function readBack({ files, catalog, signal }: RunningJob, name: string): Promise<BackupSummary> {
  const stream = await files.readStream(backupKey(name));
  if (!stream) throw new Refusal(404, '备份文件已不在服务器上');
  return readBackup(catalog, addAbortSignal(signal, stream));
}

async function finish(context: WriteContext, row: BackupRow, summary: BackupSummary): Promise<void> {
  await context.lock(BACKUP);
  await adoptFile(context, backupKey(row.name));
  const columns = { ...checked(summary), ...(!summary.withFiles && { problem: NO_ROOM }) };
  await changeBackup(context, row.id, { ...columns, name: row.name });
  // The home page tells of a disk that is too small, and a second place makes up for it.
  if (summary.damaged.length > 0) await alert(context, '备份已完成，但缺少文件', String(columns.problem));
  else if (row.createdBy)
    await notify(context, [row.createdBy], {
      level: 'success',
      title: '备份已完成',
      body: columns.problem ?? formatSize(summary.bytes),
      address: BACKUP_PAGE,
    });
  if (row.origin === 'scheduled') await removeSurplus(context);
  // Only now, as both may reckon with the room on one disk.
  await beginCopy(context);
}

const making: JobKind = {
  kind: 'backup',
  label: '备份',
  async run(job) {
    const row = await findBackup(job, job.id);
    if (!row || !['making', 'failed'].includes(row.state)) return;
    await job.write((context) => changeBackup(context, row.id, { state: 'making', problem: null }));
    // Each attempt has a file of its own, as a worker that lost the job may still be writing.
    const name = newBackupName(row.origin);
    const write = (await makeRoom(job)) ? writeBackup : writeDatabaseBackup;
    await holdFile(job, backupKey(name), async () => {
      // `settle` lets go of the held files after a cancel too.
      await write({ ...job, write: job.settle }, (chunks) =>
        job.files.writeStream(
          backupKey(name),
          addAbortSignal(job.signal, Readable.from(chunks, { objectMode: false })),
        ),
      );
      const summary = await readBack(job, name);
      await job.write((context) => finish(context, { ...row, name }, summary));
    });
  },
  async onFailure(context, id, problem) {
    // A job can still be cancelled once its backup is whole.
    if ((await findBackup(context, id))?.state !== 'making') return;
    await changeBackup(context, id, { state: 'failed', problem });
    await alert(context, '备份失败', problem);
    await beginCopy(context);
  },
};

const verifying: JobKind = {
  kind: 'verify-backup',
  label: '校验备份',
  async run(job) {
    const row = await findBackup(job, job.id);
    if (!row) return;
    const change = await readBack(job, row.name).then(checked, (error: unknown) => {
      if (!(error instanceof Refusal) || error.status >= 500) throw error;
      return { state: 'damaged', verifiedAt: null, problem: error.message } as const;
    });
    await job.write(async (context) => {
      await changeBackup(context, row.id, change);
      if (change.state === 'damaged')
        await alert(context, '有一份备份不可用', `${row.name}：${String(change.problem)}`);
    });
  },
  // That says nothing of the backup, so it stays as good as it was.
  async onFailure(context, id, reason) {
    const wasWhole = Boolean((await findBackup(context, id))?.verifiedAt);
    await changeBackup(context, id, {
      state: wasWhole ? 'ready' : 'damaged',
      problem: `校验没有完成：${reason}`,
    });
  },
};

export const backupJobs = [making, verifying, copying];

export function backupUnderWay(context: WriteContext): Promise<BackupRow | undefined> {
  return backupTables(context)
    .selectFrom('backup')
    .selectAll()
    .where('state', '=', 'making')
    .executeTakeFirst();
}

export async function beginBackup(context: WriteContext, origin: 'manual' | 'scheduled'): Promise<BackupRow> {
  const row = await enterBackup(context, { name: newBackupName(origin), origin, state: 'making' });
  await queueSystemJob(context, making.kind, row.id);
  return row;
}

export async function beginCheck(context: WriteContext, id: string): Promise<void> {
  await changeBackup(context, id, { state: 'verifying' });
  await queueSystemJob(context, verifying.kind, id);
}
