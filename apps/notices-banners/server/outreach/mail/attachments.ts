import { formatSize } from '@qmc/contract';
import type { UploadedFile } from '@qmc/contract';
import { attachmentKind } from '@qmc/records/server';
import {
  DAY,
  forgetUpload,
  invalidField,
  readUpload,
  Refusal,
  removeFile,
  storeFile,
  trustedTime,
  uploadsOf,
} from '@qmc/server-kit';
import type { Context, Handle, WriteContext } from '@qmc/server-kit';
import { MAX_MAIL_BYTES } from '../../../contract';
import type { MailAttachment } from '../../../contract';
import type { MailFile } from './smtp-gateway';

/** The owner of a file that is in no mail yet. */
const LOOSE = { resource: 'mail', recordId: '' };
/** So that a file does not expire just as it joins a mail. */
const LOOSE_LOCK = 'mail-attachments';

export function keepAttachment(
  handle: Handle,
  { name, content: given }: UploadedFile,
): Promise<MailAttachment> {
  const content = Buffer.from(given);
  return storeFile(
    handle,
    content,
    attachmentKind(name, content),
    { ...LOOSE, fileName: name },
    (_context, upload) => Promise.resolve({ ...upload, id: upload.name }),
  );
}

const gone = (): Refusal => invalidField('attachmentIds', '有附件已过期或已随别的邮件发出，请删除后重新上传');

/** Refuses any that is not the actor's own and still loose. */
export async function checkAttachments({ db, actor }: Context, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  const uploads = await db
    .selectFrom('upload')
    .select('bytes')
    .where((row) => row.and({ ...LOOSE, createdBy: actor.id }))
    .where('name', 'in', ids)
    .execute();
  if (uploads.length !== new Set(ids).size) throw gone();
  const bytes = uploads.reduce((sum, upload) => sum + upload.bytes, 0);
  if (bytes > MAX_MAIL_BYTES)
    throw invalidField(
      'attachmentIds',
      `附件共 ${formatSize(bytes)}，超过一封邮件 ${formatSize(MAX_MAIL_BYTES)} 的上限`,
    );
}

export async function bindAttachments(
  context: WriteContext,
  dispatchId: string,
  ids: readonly string[],
): Promise<void> {
  if (ids.length === 0) return;
  await context.lock(LOOSE_LOCK, 'shared');
  await checkAttachments(context, ids);
  const { numUpdatedRows } = await context.db
    .updateTable('upload')
    .set({ recordId: dispatchId })
    .where((row) => row.and(LOOSE))
    .where('name', 'in', ids)
    .executeTakeFirst();
  if (Number(numUpdatedRows) !== new Set(ids).size) throw gone();
}

export async function filesOfMail(handle: Handle, dispatchId: string): Promise<MailFile[]> {
  const uploads = await uploadsOf(handle, LOOSE.resource, dispatchId);
  return Promise.all(
    uploads.map(async (upload) => {
      const content = await readUpload(handle, upload);
      if (!content) throw new Refusal(409, `附件“${upload.fileName}”的文件已丢失，不能继续发送`);
      return { filename: upload.fileName, content };
    }),
  );
}

export async function expireAttachments(system: Handle): Promise<void> {
  const expired = await system.write(async (context) => {
    await context.lock(LOOSE_LOCK);
    const uploads = await context.db
      .selectFrom('upload')
      .selectAll()
      .where((row) => row.and(LOOSE))
      .where('createdAt', '<', await trustedTime(context, -DAY))
      .execute();
    for (const upload of uploads) await forgetUpload(context, upload);
    return uploads;
  });
  for (const upload of expired) await removeFile(system, upload);
}
