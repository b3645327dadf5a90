import { formatMinute } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { endHold, getRecord, heldSince, holdUntilReconciled, lockGuard } from '@qmc/records/server';
import { Refusal, scopeOf } from '@qmc/server-kit';
import type { Restore, RestoreWarning, TileSource, WriteContext } from '@qmc/server-kit';
import { PAGES, PAY_FORMS, reimbursement } from '../../contract';
import type { reconcilePayments } from '../../contract';
import { skipLostNumbers } from './next-number';
import { bookPayment } from './payments';

export async function afterRestore(
  context: WriteContext,
  { takenAt, isPlanned }: Restore,
): Promise<RestoreWarning[]> {
  if (isPlanned) return [];
  await holdUntilReconciled(context, reimbursement.name, takenAt);
  await skipLostNumbers(context, takenAt);
  return [
    {
      en: `Paying is held until the cashier has said which approved forms the bank has paid, on ${PAGES.forms}.`,
      zh: '此后的付款不在系统中。付款已暂停，请在“报销单管理”中对照银行流水核对。',
      permission: PAY_FORMS,
      address: PAGES.forms,
    },
  ];
}

export async function reconcile(
  context: WriteContext,
  { paid }: InputOf<typeof reconcilePayments>,
): Promise<void> {
  if (!scopeOf(context.actor, PAY_FORMS).all)
    throw new Refusal(403, '这次核对关系到所有单位的付款，需要“全部数据”的数据范围');
  await lockGuard(context, reimbursement);
  const forms = new Map(paid.map((each) => [each.id, each]));
  if (!(await endHold(context, reimbursement.name, `恢复后核对付款，补记 ${forms.size} 张已付的报销单`)))
    throw new Refusal(409, '核对刚刚已在别处完成，这里的勾选没有记上。请对其中仍待付款的用“登记付款”');
  // The bank has paid them, whatever stands in the way now.
  for (const { id, version, paidOn } of forms.values())
    await bookPayment(context, { ...(await getRecord(context, reimbursement, id)), version }, paidOn);
}

export const holdAlert: TileSource = {
  permission: PAY_FORMS,
  async tiles(context) {
    const since = await heldSince(context, reimbursement.name);
    const label = since && `系统从 ${formatMinute(since)} 的备份恢复过，核对银行流水之后才能付款。`;
    return label ? [{ kind: 'alert', label, count: 1, address: PAGES.forms }] : [];
  },
};
