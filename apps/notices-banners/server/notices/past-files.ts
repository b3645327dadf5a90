// A file that only earlier editions show keeps its row, under a resource of its own. So backups hold it, and
// neither the working copy nor the purge of removed attachments finds it.
import type { Attachment } from '@qmc/contract';
import { uploadsOf } from '@qmc/server-kit';
import type { Context, Upload, WriteContext } from '@qmc/server-kit';
import { noticeTables } from './tables';

export const PAST = 'past:notice';

/** Moves an upload out of the working copy if an earlier edition shows it, and says whether one does. */
export async function keepForPast(context: WriteContext, { name }: Upload): Promise<boolean> {
  const tables = noticeTables(context);
  const shown = await tables
    .selectFrom('pastEditionFile')
    .innerJoin('pastEdition', 'pastEdition.id', 'editionId')
    .select('picture')
    .where('name', '=', name)
    .orderBy('serial', 'desc')
    .executeTakeFirst();
  if (!shown) return false;
  await tables
    .updateTable('upload')
    .set({ resource: PAST, picture: shown.picture })
    .where('name', '=', name)
    .execute();
  return true;
}

export async function pastAttachments(context: Context, noticeId: string): Promise<Attachment[]> {
  return (await uploadsOf(context, PAST, noticeId)).filter(({ picture }) => picture === null);
}
