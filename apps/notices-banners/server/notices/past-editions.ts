import { newId } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { notice } from '../../contract';
import type { Notice } from '../../contract';
import { noticeTables } from './tables';
import type { NoticeTables } from './tables';

/** The account behind the last edition. The history knows it also for those from before editions were kept. */
export async function lastPublisher({ db }: Context, noticeId: string): Promise<string | null> {
  const steps = await db
    .selectFrom('recordHistory')
    .select(['action', 'actorId'])
    .where((row) => row.and({ resource: notice.name, recordId: noticeId }))
    .where('action', 'in', ['publish', 'schedule', 'import-add'])
    .orderBy('version', 'desc')
    .execute();
  const at = steps.findIndex(({ action }) => action !== 'schedule');
  const [last, before] = [steps[at], steps[at + 1]];
  // At a set time, the server publishes for whoever set it.
  return last?.actorId ?? (before?.action === 'schedule' ? before.actorId : null);
}

/** Keeps the edition that is about to be replaced. Call it before the history tells of the new one. */
export async function keepEdition(
  context: WriteContext,
  { id: noticeId, publishedAt }: Notice,
  { updatedAt: takenAt, ...edition }: NoticeTables['noticeEdition'],
): Promise<void> {
  const tables = noticeTables(context);
  const earlier = await tables
    .selectFrom('pastEdition')
    .select('id')
    .where('noticeId', '=', noticeId)
    .execute();
  const id = newId();
  const takenBy = await lastPublisher(context, noticeId);
  await tables
    .insertInto('pastEdition')
    .values({ ...edition, id, serial: earlier.length + 1, publishedAt, takenAt, takenBy })
    .execute();
  const files = await tables
    .selectFrom('editionFile')
    .select(['name', 'picture'])
    .where('noticeId', '=', noticeId)
    .execute();
  if (files.length > 0)
    await tables
      .insertInto('pastEditionFile')
      .values(files.map((file) => ({ ...file, editionId: id })))
      .execute();
}
