import type { Context, RestoreWarning } from '@qmc/server-kit';
import { tablesOf } from '../tables';

export async function afterRestore(context: Context): Promise<RestoreWarning[]> {
  const { last } = await tablesOf(context)
    .selectFrom('reimbursement')
    .select(({ fn }) => fn.max<string | null>('number').as('last'))
    .executeTakeFirstOrThrow();
  return [
    {
      en: `Reimbursement numbers after ${last ?? 'the backup'} will be used again, and payments made since are unknown here. Compare with the bank's statement before paying.`,
      zh: `报销单号已回到备份时的状态${last ? `，最后一张是 ${last}` : ''}。此后的付款没有记录，请先核对银行流水，以免重复付款。`,
    },
  ];
}
