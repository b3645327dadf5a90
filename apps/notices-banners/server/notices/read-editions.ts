import type { Readable } from 'node:stream';
import { getRecord } from '@qmc/records/server';
import { offerAs, Refusal, streamUpload } from '@qmc/server-kit';
import type { Call, Context } from '@qmc/server-kit';
import { editionApi, notice } from '../../contract';
import type { Edition } from '../../contract';
import type { Article } from './article';
import { editionOf } from './editions';
import { inFileOrder } from './file-order';
import { lastPublisher } from './past-editions';
import { noticeTables } from './tables';

export async function selectEditions(context: Context, noticeId: string): Promise<Edition[]> {
  await getRecord(context, notice, noticeId);
  const last = await editionOf(context, noticeId);
  if (!last) return [];
  const tables = noticeTables(context);
  const earlier = await tables
    .selectFrom('pastEdition')
    .leftJoin('account', 'account.id', 'takenBy')
    .select([
      'pastEdition.id',
      'serial',
      'title',
      'pastEdition.expiresOn',
      'takenAt',
      'account.name as takenByName',
    ])
    .where('noticeId', '=', noticeId)
    .orderBy('serial', 'desc')
    .execute();
  const publisher = await tables
    .selectFrom('account')
    .select('name')
    .where('id', '=', (await lastPublisher(context, noticeId)) ?? '')
    .executeTakeFirst();
  const { title, expiresOn, updatedAt: takenAt } = last;
  const takenByName = publisher?.name ?? null;
  return [{ id: null, serial: earlier.length + 1, title, expiresOn, takenAt, takenByName }, ...earlier];
}

/** The caller has checked the right to the notice. */
export async function pastArticle(context: Context, noticeId: string, id: string): Promise<Article> {
  const tables = noticeTables(context);
  const edition = await tables
    .selectFrom('pastEdition')
    .selectAll()
    .where((row) => row.and({ id, noticeId }))
    .executeTakeFirst();
  if (!edition) throw new Refusal(404, '这条通知没有这个版本');
  const rows = await tables
    .selectFrom('pastEditionFile as file')
    .innerJoin('upload', 'upload.name', 'file.name')
    .selectAll('upload')
    .select('file.picture as published')
    .where('editionId', '=', id)
    .orderBy('upload.createdAt')
    .orderBy('upload.name')
    .execute();
  return {
    ...edition,
    date: edition.publishedAt?.slice(0, 10) ?? '',
    files: inFileOrder(
      rows.map((row) => ({ ...row, picture: row.published })),
      edition.fileOrder,
    ),
    folder: editionApi.file.path.replace('{fileId}', ''),
  };
}

/** A file is reached only through its notice, so that notice's scope decides. */
export async function sendPastFile(call: Call, fileId: string): Promise<Readable> {
  const upload = await noticeTables(call)
    .selectFrom('pastEditionFile as file')
    .innerJoin('upload', 'upload.name', 'file.name')
    .selectAll('upload')
    .where('file.name', '=', fileId)
    .executeTakeFirst();
  if (!upload) throw new Refusal(404, '文件不存在');
  await getRecord(call, notice, upload.recordId);
  const content = await streamUpload(call, upload);
  offerAs(call.reply, upload.fileName, upload.mediaType.startsWith('image/') ? 'inline' : 'attachment');
  // The right to it may end before a cached copy would.
  void call.reply.header('cache-control', 'no-store');
  return content;
}
