import { splitIds } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { filesOf, readableFile, reordered } from '@qmc/records/server';
import type { Call, Context, Upload, WriteContext } from '@qmc/server-kit';
import { notice } from '../../contract';
import type { moveNoticeFile } from '../../contract';
import { claimDraft, noteChange } from './drafts';
import { noticeTables } from './tables';

export function inFileOrder<File extends Upload>(files: readonly File[], order: string | null): File[] {
  const ids = splitIds(order);
  const placeOf = ({ name }: Upload): number => (ids.includes(name) ? ids.indexOf(name) : ids.length);
  return files.toSorted((one, other) => placeOf(one) - placeOf(other));
}

export async function fileOrderOf(context: Context, noticeId: string): Promise<string | null> {
  const draft = noticeTables(context)
    .selectFrom('noticeDraft')
    .select('fileOrder')
    .where('noticeId', '=', noticeId);
  return (await draft.executeTakeFirst())?.fileOrder ?? null;
}

/** A new order is no new revision, so an editor who is typing can go on. */
export async function setFileOrder(
  context: WriteContext,
  noticeId: string,
  fileOrder: string | null,
): Promise<void> {
  await noticeTables(context)
    .insertInto('noticeDraft')
    .values({ noticeId, revision: 0, body: '', fileOrder })
    .onConflict((conflict) => conflict.column('noticeId').doUpdateSet({ fileOrder }))
    .execute();
}

export async function workingFiles(context: Context, noticeId: string): ReturnType<typeof filesOf> {
  return inFileOrder(await filesOf(context, notice, noticeId), await fileOrderOf(context, noticeId));
}

export async function moveFile(
  { fileId, beforeId }: InputOf<typeof moveNoticeFile>,
  call: Call,
): Promise<void> {
  const { recordId, fileName } = await readableFile(call, notice, fileId);
  await call.write(async (context) => {
    const record = await claimDraft(context, recordId);
    const attached = (await workingFiles(context, recordId)).filter(({ picture }) => picture === null);
    const ids = reordered(attached, { id: fileId, beforeId }, '附件').map(({ id }) => id);
    await setFileOrder(context, recordId, ids.join());
    await noteChange(context, record, 'write', `附件“${fileName}”移到第 ${ids.indexOf(fileId) + 1} 个`);
  });
}
