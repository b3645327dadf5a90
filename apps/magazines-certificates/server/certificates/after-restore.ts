import type { Context, RestoreWarning } from '@qmc/server-kit';
import { certificateTables } from './tables';

/** Even a store without a certificate may have issued its first since the backup. */
export async function afterRestore(context: Context): Promise<RestoreWarning[]> {
  const last = await certificateTables(context)
    .selectFrom('certificate')
    .select('number')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return [
    {
      en: `Number counters went back. Certificates issued after ${last?.number ?? 'the backup'} are unknown here: import them before issuing, or their numbers will be used again.`,
      zh: `证书编号已回到备份时的状态${last ? `，最后一张是 ${last.number}` : ''}。请先导入此后发出的证书，再发新证，否则编号会重复。`,
    },
  ];
}
