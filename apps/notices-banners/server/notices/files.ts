import type { Attachment, UploadedFile } from '@qmc/contract';
import { MAX_ATTACHMENTS } from '@qmc/records/contract';
import {
  attachmentKind,
  bringBack,
  filesOf,
  findRemoved,
  getRecord,
  readableFile,
  removedAttachments,
  setAside,
} from '@qmc/records/server';
import { findUpload, forgetUpload, pictureKind, Refusal, storeFile } from '@qmc/server-kit';
import type { Call, Context, Handle, Upload, WriteContext } from '@qmc/server-kit';
import { MAX_BODY_PICTURES, notice } from '../../contract';
import { picturesIn } from './clean-body';
import { claimDraft, draftOf, noteChange } from './drafts';
import { keepForPast, PAST, pastAttachments } from './past-files';
import { noticeTables } from './tables';

/** The `picture` of an upload that the working copy has dropped and the edition still shows. */
export const RETIRED = 'retired';

/** Gives an upload its part in the working copy. */
export async function markUpload({ db }: WriteContext, name: string, picture: string | null): Promise<void> {
  await db.updateTable('upload').set({ resource: notice.name, picture }).where('name', '=', name).execute();
}

/** What may be an attachment can still be brought back. Any other file goes with the next sweep, unless an edition had it. */
export async function letGo(context: WriteContext, upload: Upload): Promise<void> {
  if (await keepForPast(context, upload)) return;
  const isKept = upload.picture === null || upload.picture === RETIRED;
  await (isKept ? setAside : forgetUpload)(context, upload);
}

/** Takes an upload from the working copy. The edition keeps one that it shows. */
async function takeOut(context: WriteContext, upload: Upload): Promise<void> {
  const published = await noticeTables(context)
    .selectFrom('editionFile')
    .select('name')
    .where('name', '=', upload.name)
    .executeTakeFirst();
  await (published ? markUpload(context, upload.name, RETIRED) : letGo(context, upload));
}

function refuseTooMany(files: readonly Upload[]): void {
  if (files.filter(({ picture }) => picture === null).length > MAX_ATTACHMENTS)
    throw new Refusal(409, `一条通知最多有 ${MAX_ATTACHMENTS} 个附件，请先删除不用的`);
}

/** Stores an attachment, the cover, or with `picture: 'body'` a picture that the body may then show. */
export async function addFile(
  handle: Handle,
  { id, picture, file }: { id: string; picture?: string; file: UploadedFile },
): Promise<Attachment> {
  await getRecord(handle, notice, id);
  const content = Buffer.from(file.content);
  const kind = picture ? pictureKind(content) : attachmentKind(file.name, content);
  const owner = { resource: notice.name, recordId: id, picture, fileName: file.name };
  return storeFile(handle, content, kind, owner, async (context, upload) => {
    const record = await claimDraft(context, id);
    const alike = (await filesOf(context, notice, id)).filter((each) => each.picture === upload.picture);
    refuseTooMany(alike);
    if (alike.length > MAX_BODY_PICTURES)
      throw new Refusal(409, `一条通知最多上传 ${MAX_BODY_PICTURES} 张正文图片`);
    // The body's own change tells of its pictures.
    if (picture !== 'body') await noteChange(context, record, 'attach', file.name);
    const replaced = picture === 'cover' && alike.find(({ name }) => name !== upload.name);
    if (replaced) await takeOut(context, replaced);
    return alike.find(({ name }) => name === upload.name) as Attachment;
  });
}

export async function deleteFile({ fileId }: { fileId: string }, call: Call): Promise<void> {
  const upload = await readableFile(call, notice, fileId);
  if (upload.picture === RETIRED) throw new Refusal(404, '文件已从草稿中删除，下次发布后不再公开');
  await call.write(async (context) => {
    const record = await claimDraft(context, upload.recordId);
    if (picturesIn((await draftOf(context, record.id)).body).has(upload.name))
      throw new Refusal(409, `正文里还有图片“${upload.fileName}”，请在正文中删除它`);
    await noteChange(context, record, 'detach', upload.fileName);
    await takeOut(context, upload);
  });
}

/** Includes the removed files that an edition shows, which are not set aside. */
export async function removedFiles(context: Context, id: string): Promise<Attachment[]> {
  const removed = await removedAttachments(context, notice, id);
  const retired = (await filesOf(context, notice, id)).filter(({ picture }) => picture === RETIRED);
  const { allowed } = await getRecord(context, notice, id);
  return [...retired, ...removed, ...(allowed.update ? await pastAttachments(context, id) : [])];
}

export async function reattach(context: WriteContext, { fileId }: { fileId: string }): Promise<void> {
  const found = await findUpload(context, notice.name, fileId);
  const past = await findUpload(context, PAST, fileId);
  const published = found?.picture === RETIRED ? found : past?.picture === null ? past : undefined;
  const { recordId, fileName } = published ?? (await findRemoved(context, notice, fileId));
  await noteChange(context, await claimDraft(context, recordId), 'attach', `恢复 ${fileName}`);
  await (published ? markUpload(context, fileId, null) : bringBack(context, notice, fileId));
  refuseTooMany(await filesOf(context, notice, recordId));
}
