import { startOfDay } from '@qmc/contract';
import type { WriteContext } from '@qmc/server-kit';
import { relist } from './listing';
import { noticeTables } from './tables';

/** For the demo: makes it seem that a notice was published at half past nine on an earlier day. */
export async function backdatePublishing(context: WriteContext, id: string, day: string): Promise<void> {
  const tables = noticeTables(context);
  const updatedAt = new Date(`${day}T09:30+08:00`).toISOString();
  await tables
    .updateTable('notice')
    .set({ createdAt: startOfDay(day), publishedAt: `${day} 09:30` })
    .where('id', '=', id)
    .execute();
  await tables.updateTable('noticeEdition').set({ updatedAt }).where('noticeId', '=', id).execute();
  await relist(context, [id]);
}
