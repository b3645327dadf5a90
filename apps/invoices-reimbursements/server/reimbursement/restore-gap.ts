import { formatMinute, today } from '@qmc/contract';
import { heldSince, obstacle, restoreGap } from '@qmc/records/server';
import type { Context, Refusal } from '@qmc/server-kit';
import { reimbursement } from '../../contract';
import type { Invoice, Reimbursement } from '../../contract';
import { tablesOf } from '../tables';

export async function refusalWhileHeld(context: Context): Promise<Refusal | undefined> {
  const since = await heldSince(context, reimbursement.name);
  return obstacle(
    since &&
      `系统从 ${formatMinute(since)} 的备份恢复过，此后的付款不在系统中。请出纳先在“报销单管理”中完成恢复后的核对`,
  );
}

/** The reconciliation saw only the forms that were approved by then. Another may repeat one that went all the way in the gap. */
export async function mayRepeatLostPayment(
  context: Context,
  form: Reimbursement,
  invoices: readonly Invoice[],
): Promise<string | undefined> {
  const gap = await restoreGap(context);
  if (!gap) return undefined;
  const isOld =
    form.createdAt < gap.to || invoices.some(({ issueDate }) => issueDate <= today(new Date(gap.to)));
  const approvedSince = await tablesOf(context)
    .selectFrom('recordHistory')
    .select('at')
    .where((row) => row.and({ resource: reimbursement.name, recordId: form.id }))
    .where('action', 'in', ['approve', 'ratify'])
    .where('at', '>', gap.to)
    .executeTakeFirst();
  return isOld && (form.status !== 'approved' || approvedSince)
    ? `${formatMinute(gap.from)} 至 ${formatMinute(gap.to)} 的记录在恢复备份时丢失，请先核对银行流水中没有这一笔`
    : undefined;
}
