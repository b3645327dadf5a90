import { audit } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { BACKUP } from '../../contract';
import { forgetBackup } from './catalogue';
import { readPlan } from './schedule';
import { backupTables } from './table';

/** Only scheduled backups go by themselves, and only once as many later ones have passed their check. */
export async function removeSurplus(context: WriteContext): Promise<void> {
  const { keep } = (await readPlan(context)).schedule;
  const scheduled = await backupTables(context)
    .selectFrom('backup')
    .selectAll()
    .where('origin', '=', 'scheduled')
    .where('state', '!=', 'making')
    .orderBy('createdAt', 'desc')
    .execute();
  // It may be the last place that has the files which later ones lack.
  const lastComplete = scheduled.find(({ state, problem }) => state === 'ready' && problem === null);
  let whole = 0;
  for (const row of scheduled) {
    if (whole < keep) {
      if (row.state === 'ready') whole += 1;
      continue;
    }
    if (row === lastComplete) continue;
    await forgetBackup(context, row);
    await audit(context, {
      action: 'purge',
      resource: BACKUP,
      recordId: row.id,
      summary: `按保留份数清理备份 ${row.name}`,
    });
  }
}
