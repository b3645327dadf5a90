import { fenOf, formatFen, today } from '@qmc/contract';
import type { Attempt, Derivation, RecordGuard } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import { dues, duesPayment } from '../../contract';
import type { Bill } from '../../contract';
import { readDuesPolicy, usualDueDay } from './policy';
import { DUES_LOCK } from './tables';

export function statusOf(paid: number, waived: number, balance: number, dueOn: string): string {
  if (balance <= 0) return paid === 0 && waived > 0 ? 'waived' : 'paid';
  if (dueOn < today()) return 'overdue';
  return paid > 0 ? 'partial' : 'unpaid';
}

export const billDerivation: Derivation = {
  type: dues,
  async load(context) {
    const policy = await readDuesPolicy(context);
    return (after, stored) => {
      const bill = after as Partial<Bill>;
      // An import may bring back a record that it had taken away, as a new one.
      const before = (stored?.deletedAt ? undefined : stored) as Bill | undefined;
      const waived = fenOf(bill.waived);
      const payable = fenOf(bill.amount) - waived;
      const hasNoPayment = before ? !before.paidOn && bill.paid === before.paid : !bill.paid;
      const paid = bill.paidOn && hasNoPayment ? Math.max(0, payable) : fenOf(bill.paid);
      const hasMoved = before && before.year !== bill.year && before.dueOn === bill.dueOn;
      const dueOn = (hasMoved ? null : bill.dueOn) ?? usualDueDay(policy, Number(bill.year));
      const balance = payable - paid;
      return {
        waived: formatFen(waived),
        payable: formatFen(payable),
        paid: formatFen(paid),
        balance: formatFen(balance),
        dueOn,
        status: statusOf(paid, waived, balance, dueOn),
      };
    };
  },
};

const REVERSE_FIRST = '请先在账单中冲销';

function refusalOfBill({ before, after, action = 'update' }: Attempt): Refusal | undefined {
  const bill = after as Partial<Bill>;
  const paid = action === 'import-revert' && !bill.paidOn ? 0 : fenOf(bill.paid);
  const waived = fenOf(bill.waived);
  if (after.deletedAt)
    return !before?.deletedAt && paid + waived > 0 && action !== 'import-remove'
      ? new Refusal(409, `${String(bill.year)} 年的会费已有收款或减免，不能删除；${REVERSE_FIRST}`)
      : undefined;
  if (fenOf(bill.amount) < paid + waived)
    return invalidField(
      'amount',
      `金额不能少于已收和减免的合计 ${formatFen(paid + waived)} 元；登记有误的，${REVERSE_FIRST}`,
    );
  if (before && !before.deletedAt && ['update', 'import-update'].includes(action)) {
    if (before.year !== after.year && fenOf(before.paid as string) + waived > 0)
      return invalidField('year', `已有收款或减免，年度不能修改；${REVERSE_FIRST}`);
    if (fenOf(before.paid as string) > 0 && before.paidOn !== after.paidOn)
      return invalidField(
        'paidOn',
        `已记有 ${String(before.paidOn)} 的收款。再收一笔请用“收款”；登记有误的，${REVERSE_FIRST}`,
      );
  }
  if (paid > 0 && !bill.paidOn) return invalidField('paidOn', '有已收金额的，请填写缴纳日期');
  if (paid === 0 && bill.paidOn && fenOf(bill.amount) > waived && before?.paidOn !== bill.paidOn)
    return invalidField('paidOn', '已收金额为 0，却填了缴纳日期，请核对');
  return undefined;
}

function refusalOfEntry({ before, action = 'update' }: Attempt): Refusal | undefined {
  const isAllowed = !before?.duesId || action in duesPayment.actions || ['attach', 'detach'].includes(action);
  return isAllowed ? undefined : new Refusal(409, '收款和减免不能修改或删除；登记有误的，请冲销后重新登记');
}

export const duesGuards: RecordGuard[] = [
  { type: dues, lock: DUES_LOCK, load: () => Promise.resolve(refusalOfBill) },
  { type: duesPayment, lock: DUES_LOCK, load: () => Promise.resolve(refusalOfEntry) },
];
