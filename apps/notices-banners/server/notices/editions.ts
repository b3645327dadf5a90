import { upsert } from '@qmc/server-kit';
import { filesOf } from '@qmc/records/server';
import { timestamp } from '@qmc/server-kit';
import type { Context, Upload, WriteContext } from '@qmc/server-kit';
import { notice } from '../../contract';
import type { Notice } from '../../contract';
import { picturesIn } from './clean-body';
import { draftOf, revise } from './drafts';
import { fileOrderOf, inFileOrder, setFileOrder } from './file-order';
import { letGo, markUpload, RETIRED } from './files';
import { keepEdition } from './past-editions';
import { contentOf, noticeTables } from './tables';
import type { Content, NoticeTables } from './tables';

export function editionOf(context: Context, id: string): Promise<NoticeTables['noticeEdition'] | undefined> {
  return noticeTables(context)
    .selectFrom('noticeEdition')
    .selectAll()
    .where('noticeId', '=', id)
    .executeTakeFirst();
}

/** The edition's uploads in their order, each with the `picture` that it has there. */
export async function editionFiles(context: Context, noticeId: string): Promise<Upload[]> {
  const rows = await noticeTables(context)
    .selectFrom('editionFile')
    .innerJoin('upload', 'upload.name', 'editionFile.name')
    .innerJoin('noticeEdition as edition', 'edition.noticeId', 'editionFile.noticeId')
    .selectAll('upload')
    .select(['editionFile.picture as published', 'fileOrder'])
    .where('editionFile.noticeId', '=', noticeId)
    .orderBy('upload.createdAt')
    .orderBy('upload.name')
    .execute();
  const uploads = rows.map((row) => ({ ...row, picture: row.published }));
  return inFileOrder(uploads, rows[0]?.fileOrder ?? null);
}

/** Makes the working copy the edition, keeps the one before, and drops the files that nothing shows any more. */
export async function takeEdition(context: WriteContext, record: Notice): Promise<void> {
  const tables = noticeTables(context);
  const noticeId = record.id;
  const replaced = await editionOf(context, noticeId);
  if (replaced) await keepEdition(context, record, replaced);
  const { body } = await draftOf(context, noticeId);
  const edition = {
    ...contentOf(record),
    body,
    fileOrder: await fileOrderOf(context, noticeId),
    updatedAt: timestamp(),
  };
  await upsert(tables, 'noticeEdition', { noticeId }, edition);
  await tables.deleteFrom('editionFile').where('noticeId', '=', noticeId).execute();
  const shown = picturesIn(body);
  for (const upload of await filesOf(context, notice, noticeId)) {
    const { name, picture } = upload;
    if (picture === RETIRED || (picture === 'body' && !shown.has(name))) await letGo(context, upload);
    else await tables.insertInto('editionFile').values({ name, noticeId, picture }).execute();
  }
}

/** Makes the edition's body and files the working copy's again, and returns its fields. */
export async function restoreEdition(context: WriteContext, id: string): Promise<Content> {
  const edition = await editionOf(context, id);
  if (!edition) throw new Error(`The notice ${id} was published, yet has no edition`);
  const published = await editionFiles(context, id);
  for (const upload of await filesOf(context, notice, id)) {
    const kept = published.find(({ name }) => name === upload.name);
    await (kept ? markUpload(context, kept.name, kept.picture) : letGo(context, upload));
  }
  await revise(context, id, edition.body);
  await setFileOrder(context, id, edition.fileOrder);
  return contentOf(edition);
}
