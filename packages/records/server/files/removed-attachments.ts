// A removed attachment keeps its row, under a resource that no record has, so backups hold it and no route serves it.
import type { Attachment } from '@qmc/contract';
import { DAY, findUpload, forgetUpload, Refusal, timestamp, trustedTime, uploadsOf } from '@qmc/server-kit';
import type { Context, Upload, WriteContext } from '@qmc/server-kit';
import { REMOVED_ATTACHMENT_DAYS } from '../../contract';
import type { RecordType } from '../../contract';
import { getRecord } from '../reading/read-records';

const REMOVED = 'removed:';

export async function setAside({ db }: WriteContext, { name, resource }: Upload): Promise<void> {
  await db
    .updateTable('upload')
    .set({ resource: REMOVED + resource, picture: null, removedAt: timestamp() })
    .where('name', '=', name)
    .execute();
}

/** What someone took away is for those who may put it back. */
export async function removedAttachments(
  context: Context,
  type: RecordType,
  id: string,
): Promise<Attachment[]> {
  const { allowed } = await getRecord(context, type, id);
  return allowed.update ? uploadsOf(context, REMOVED + type.name, id) : [];
}

export async function findRemoved(context: Context, type: RecordType, fileId: string): Promise<Upload> {
  const upload = await findUpload(context, REMOVED + type.name, fileId);
  if (!upload)
    throw new Refusal(
      404,
      `没有这个已删除的附件，它可能已经恢复，或删除已超过 ${REMOVED_ATTACHMENT_DAYS} 天`,
    );
  return upload;
}

/** The caller has claimed its record. */
export async function bringBack(context: WriteContext, type: RecordType, fileId: string): Promise<void> {
  // Again, under the lock that the purge takes.
  await context.lock(REMOVED);
  const { name } = await findRemoved(context, type, fileId);
  await context.db
    .updateTable('upload')
    .set({ resource: type.name, removedAt: null })
    .where('name', '=', name)
    .execute();
}

export async function purgeRemovedAttachments(context: WriteContext): Promise<void> {
  await context.lock(REMOVED);
  const keptFrom = await trustedTime(context, -REMOVED_ATTACHMENT_DAYS * DAY);
  const due = await context.db.selectFrom('upload').selectAll().where('removedAt', '<', keptFrom).execute();
  for (const upload of due) await forgetUpload(context, upload);
}
