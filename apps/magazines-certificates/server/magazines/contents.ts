import { changeRecord } from '@qmc/records/server';
import type { Context, WriteContext } from '@qmc/server-kit';
import type * as z from 'zod/mini';
import { magazine } from '../../contract';
import type { ContentsEntry, Magazine, saveContents } from '../../contract';
import { magazineTables } from './tables';

export function contentsOf(context: Context, id: string): Promise<ContentsEntry[]> {
  return magazineTables(context)
    .selectFrom('magazineEntry')
    .select(['column', 'title', 'author', 'page'])
    .where('magazineId', '=', id)
    .orderBy('position')
    .execute();
}

export async function replaceContents(
  context: WriteContext,
  { entries, ...issue }: z.output<typeof saveContents.input>,
): Promise<Magazine> {
  const update = { ...issue, entryCount: entries.length || null };
  const saved = await changeRecord(context, magazine, update, null, { action: 'saveContents' });
  const tables = magazineTables(context);
  await tables.deleteFrom('magazineEntry').where('magazineId', '=', issue.id).execute();
  const rows = entries.map((entry, position) => ({ ...entry, position, magazineId: issue.id }));
  if (rows.length > 0) await tables.insertInto('magazineEntry').values(rows).execute();
  return saved;
}
