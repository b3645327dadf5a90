import { addAbortSignal, Readable } from 'node:stream';
import { announce, queueSystemJob, readSetting, Refusal } from '@qmc/server-kit';
import type { FileStore, JobKind, RunningJob, WriteContext } from '@qmc/server-kit';
import { BACKUP } from '../../contract';
import { alert } from './alerts';
import { bestCopies, copiesIn, markWhole, nextCopyKey, removeCopy } from './archive/copies';
import type { Copy } from './archive/copies';
import { decrypted, encrypted } from './archive/encryption';
import { noteOutsideBackup } from './archive/outside-backups';
import { readBackup } from './archive/read-backup';
import { isOnDataDisk, noRoom, sizesOfBackup, toMakeRoom } from './archive/room';
import { writeBackup } from './archive/write-backup';
import { readPlan } from './schedule';
import { explainPlaceError, openPlace, readPlace, unsealed, writePlace } from './second-place';
import type { StoredPlace } from './second-place';
import { lossOf } from './table';

// There is one job at a time: a new one takes over from any that is running.
const JOB = 'second-place';
const SAME_DISK = '这个目录和数据在同一块磁盘上，磁盘一坏就全部丢失';

async function note(
  context: WriteContext,
  id: string | undefined,
  change: Partial<StoredPlace>,
): Promise<void> {
  await context.lock(BACKUP);
  const place = await readPlace(context);
  if (place && place.id === id) await writePlace(context, { ...place, ...change });
  await announce(context, BACKUP);
}

/** Newest first. The last whole one of each store stays, or its latest if it has none. */
async function keptCopies(files: FileStore): Promise<(Copy & { mustStay: boolean })[]> {
  const copies = await copiesIn(files);
  const best = bestCopies(copies);
  return copies.map((each) => ({
    ...each,
    mustStay: each === best.findLast(({ storeId }) => storeId === each.storeId),
  }));
}

/** A backup of its own, so that it is whole also where the server's disk has no room for one. */
async function copy(job: RunningJob, place: StoredPlace): Promise<void> {
  const passphrase = await unsealed(job, 'passphrase', place.passphrase);
  const files = await openPlace(job, place);
  const storeId = String(await readSetting(job.db, 'id'));
  if (place.unfinished) await removeCopy(files, place.unfinished);
  if (files.folder) {
    const { whole } = await sizesOfBackup(job);
    const going = await toMakeRoom(job, files.folder, await keptCopies(files), whole);
    if (!going) throw noRoom(files.folder, whole);
    for (const { key } of going) await removeCopy(files, key);
  }

  const key = nextCopyKey(await copiesIn(files), storeId);
  await job.write((context) => note(context, place.id, { unfinished: key }));
  const stoppable = (chunks: AsyncIterable<Buffer>): Readable =>
    addAbortSignal(job.signal, Readable.from(chunks, { objectMode: false }));
  const { takenAt, damaged } = await writeBackup({ ...job, write: job.settle }, (chunks) =>
    files.writeStream(key, stoppable(encrypted(chunks, passphrase))),
  );
  const stored = await files.readStream(key);
  if (!stored) throw new Refusal(422, '刚写入的备份不见了');
  await readBackup(job.catalog, stoppable(decrypted(stored, passphrase, key)));

  const problem = lossOf(damaged);
  if (!problem) await markWhole(files, key);
  await job.write((context) => note(context, place.id, { unfinished: null }));
  const { keep } = (await readPlan(job)).schedule;
  for (const each of (await keptCopies(files)).filter((copied) => copied.storeId === storeId).slice(keep))
    if (!each.mustStay) await removeCopy(files, each.key);
  const isOffDisk = !files.folder || !(await isOnDataDisk(job, files.folder));
  await job.write(async (context) => {
    await note(context, place.id, {
      latestAt: takenAt,
      problem: problem ?? (isOffDisk ? null : SAME_DISK),
      isCopying: false,
    });
    if (!problem) await noteOutsideBackup(context, takenAt, isOffDisk);
  });
}

export const copying: JobKind = {
  kind: 'copy-backup',
  label: '异地备份',
  async run(job) {
    const place = await readPlace(job);
    if (place) await copy(job, place).catch(explainPlaceError);
  },
  async onFailure(context, _id, problem) {
    await note(context, (await readPlace(context))?.id, { problem, isCopying: false });
    await alert(context, '异地备份失败', problem);
  },
};

export async function beginCopy(context: WriteContext): Promise<void> {
  const place = await readPlace(context);
  if (!place) return;
  await note(context, place.id, { isCopying: true });
  await queueSystemJob(context, copying.kind, JOB);
}
