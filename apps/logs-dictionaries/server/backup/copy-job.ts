import { addAbortSignal, Readable } from 'node:stream';
import {
  announce,
  copiesIn,
  decrypted,
  encrypted,
  isOnDataDisk,
  nextCopyKey,
  noRoom,
  noteOutsideBackup,
  queueSystemJob,
  readBackup,
  readSetting,
  Refusal,
  sizesOfBackup,
  toMakeRoom,
  writeBackup,
} from '@qmc/server-kit';
import type { FileStore, JobKind, RunningJob, WriteContext } from '@qmc/server-kit';
import { BACKUP } from '../../contract';
import { alert } from './alerts';
import { readPlan } from './schedule';
import { explainPlaceError, openPlace, readPlace, unsealed, writePlace } from './second-place';
import type { StoredPlace } from './second-place';
import { lossOf } from './table';

// There is one job at a time: a new one takes over from any that is running.
const JOB = 'second-place';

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

/** Newest first. Those of other stores, such as this one before a restore, are never removed. */
async function ownCopies(
  files: FileStore,
  storeId: string,
  lastWhole: string | null,
): Promise<{ key: string; bytes: number; mustStay: boolean }[]> {
  const own = (await copiesIn(files)).filter((each) => each.storeId === storeId);
  const staying = own.find(({ key }) => key === lastWhole) ?? own[0];
  return own.map((each) => ({ ...each, mustStay: each === staying }));
}

/** A backup of its own, so that it is whole also where the server's disk has no room for one. */
async function copy(job: RunningJob, place: StoredPlace): Promise<void> {
  const passphrase = await unsealed(job, 'passphrase', place.passphrase);
  const files = await openPlace(job, place);
  const storeId = String(await readSetting(job.db, 'id'));
  if (place.unfinished) await files.remove(place.unfinished);
  if (files.folder) {
    const { whole } = await sizesOfBackup(job);
    const going = await toMakeRoom(
      job,
      files.folder,
      await ownCopies(files, storeId, place.lastWhole),
      whole,
    );
    if (!going) throw noRoom(files.folder, whole);
    for (const { key } of going) await files.remove(key);
  }

  const key = nextCopyKey(await copiesIn(files), storeId);
  await job.write((context) => note(context, place.id, { unfinished: key }));
  const stoppable = (chunks: AsyncIterable<Buffer>): Readable =>
    addAbortSignal(job.signal, Readable.from(chunks, { objectMode: false }));
  const { takenAt, damaged } = await writeBackup({ ...job, write: job.settle }, (chunks) =>
    files.writeStream(key, stoppable(encrypted(chunks, passphrase))),
  );
  try {
    const stored = await files.readStream(key);
    if (!stored) throw new Refusal(422, '刚写入的备份不见了');
    await readBackup(job.catalog, stoppable(decrypted(stored, passphrase)));
  } catch (error) {
    // Or a restore would take it for the latest.
    await files.remove(key);
    throw error;
  }

  const problem = lossOf(damaged);
  const lastWhole = problem ? place.lastWhole : key;
  const isOffDisk = !files.folder || !(await isOnDataDisk(job, files.folder));
  await job.write(async (context) => {
    await note(context, place.id, {
      latestAt: takenAt,
      lastWhole,
      unfinished: null,
      problem,
      isCopying: false,
    });
    await noteOutsideBackup(context, takenAt, isOffDisk);
  });
  const { keep } = (await readPlan(job)).schedule;
  for (const each of (await ownCopies(files, storeId, lastWhole)).slice(keep))
    if (!each.mustStay) await files.remove(each.key);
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
