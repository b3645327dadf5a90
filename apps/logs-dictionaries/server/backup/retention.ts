import { audit, horizon } from '@qmc/server-kit';
import type { Context, Handle, WriteContext } from '@qmc/server-kit';
import { BACKUP } from '../../contract';
import { backupKey } from './archive/kept-backups';
import { noRoom, sizesOfBackup, toMakeRoom } from './archive/room';
import { forgetBackup } from './catalogue';
import { readPlan } from './schedule';
import { backupTables } from './table';
import type { BackupRow } from './table';

type Kept = BackupRow & { bytes: number; mustStay: boolean };

/** Newest first. Only scheduled backups go by themselves. */
async function keptBackups(context: Context): Promise<Kept[]> {
  const rows = await backupTables(context)
    .selectFrom('backup')
    .selectAll()
    .where('origin', '=', 'scheduled')
    .where('state', '!=', 'making')
    // One that a wrong clock dated in the future is no newer for that.
    .orderBy((row) => row('createdAt', '>', horizon()))
    .orderBy('createdAt', 'desc')
    .execute();
  // It may be the last place that has the files which later ones lack.
  const lastWhole = rows.find(({ state, whole }) => whole && state !== 'damaged');
  return rows.map((row) => ({ ...row, bytes: row.bytes ?? 0, mustStay: row === lastWhole }));
}

async function purge(context: WriteContext, row: BackupRow, why: string): Promise<void> {
  await forgetBackup(context, row);
  await audit(context, {
    action: 'purge',
    resource: BACKUP,
    recordId: row.id,
    summary: `${why}清理备份 ${row.name}`,
  });
}

/** Only once as many later ones have passed their check. */
export async function removeSurplus(context: WriteContext): Promise<void> {
  const { keep } = (await readPlan(context)).schedule;
  let usable = 0;
  for (const row of await keptBackups(context)) {
    if (usable < keep) usable += row.state === 'ready' ? 1 : 0;
    else if (!row.mustStay) await purge(context, row, '按保留份数');
  }
}

/** Removes the oldest scheduled backups as needed, and says whether the next one has room for the stored files too. */
export async function makeRoom(handle: Handle): Promise<boolean> {
  const { folder } = handle.files;
  if (!folder) return true;
  const sizes = await sizesOfBackup(handle);
  const kept = await keptBackups(handle);
  const forWhole = await toMakeRoom(handle, folder, kept, sizes.whole);
  const going = forWhole ?? (await toMakeRoom(handle, folder, kept, sizes.database));
  if (!going) throw noRoom(folder, sizes.database);
  await handle.write(async (context) => {
    await context.lock(BACKUP);
    for (const row of going) await purge(context, row, '为腾出磁盘空间');
  });
  for (const { name } of going) await handle.files.remove(backupKey(name));
  return forWhole !== undefined;
}
