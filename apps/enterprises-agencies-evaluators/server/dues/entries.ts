import { statusOf } from './bill-rules';
import { formatFen, today } from '@qmc/contract';
import type { Values } from '@qmc/records/contract';
import { addRecord, applyAction } from '@qmc/records/server';
import type { RowOf } from '@qmc/records/server';
import { announce, timestamp, withAllRights } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { duesPayment } from '../../contract';
import type { Bill, DuesPayment } from '../../contract';
import { updateStandings } from './standing';
import { duesTables } from './tables';
import type { BillRow } from './tables';

export type EntryValues = Partial<Values<typeof duesPayment>> & { requestKey?: string };

/** The earliest first. */
function entriesOf(context: Context, duesId: string): Promise<RowOf<typeof duesPayment>[]> {
  return duesTables(context)
    .selectFrom('duesPayment')
    .selectAll()
    .where('duesId', '=', duesId)
    .orderBy('paidOn')
    .orderBy('id')
    .execute();
}

/** It belongs to the member's unit, whoever enters it. */
export function addEntry(
  context: WriteContext,
  { id, memberId, year, unitId }: Pick<Bill, 'id' | 'memberId' | 'year' | 'unitId'>,
  values: EntryValues,
): Promise<DuesPayment> {
  return addRecord(
    withAllRights(context),
    duesPayment,
    { ...values, memberId, year, duesId: id },
    { unitId },
  );
}

/** What a bill's entries come to. */
export async function sumsOf(context: Context, duesId: string): Promise<Partial<Bill>> {
  const entries = await entriesOf(context, duesId);
  const posted = (kind: string): typeof entries =>
    entries.filter((each) => each.kind === kind && each.status === 'posted');
  const total = (kind: string): string =>
    formatFen(posted(kind).reduce((sum, { amount }) => sum + amount, 0));
  const { paidOn = null, receiptNumber = null } = posted('payment').at(-1) ?? {};
  return {
    paid: total('payment'),
    waived: total('waiver'),
    ...(entries.some(({ kind }) => kind === 'payment') && { paidOn, receiptNumber }),
  };
}

/** A bill that was typed or imported as paid gets its entry, and loses it if that import is undone. */
async function matchEntries(context: WriteContext, bill: BillRow): Promise<void> {
  const posted = (await entriesOf(context, bill.id)).filter(({ status }) => status === 'posted');
  for (const [kind, sum] of [
    ['payment', bill.paid],
    ['waiver', bill.waived],
  ] as const) {
    const own = posted.filter((each) => each.kind === kind);
    const wanted = bill.deletedAt ? 0 : Number(sum);
    const missing = wanted - own.reduce((total, { amount }) => total + amount, 0);
    const receiptNumber = kind === 'payment' ? bill.receiptNumber : null;
    const latest = own.at(-1);
    if (missing > 0)
      await addEntry(context, bill, {
        kind,
        amount: formatFen(missing),
        paidOn: bill.paidOn ?? today(),
        receiptNumber,
        remark: '随账单录入',
      });
    else if (missing < 0 && latest) {
      await applyAction(context, duesPayment, 'reverse', latest, { reversal: '撤销导入', note: '撤销导入' });
      // In the recycle bin, it does not keep the import of its member from being undone.
      await duesTables(context)
        .updateTable('duesPayment')
        .set({ deletedAt: timestamp() })
        .where('id', '=', latest.id)
        .execute();
    } else if (latest && latest.receiptNumber !== receiptNumber)
      await applyAction(context, duesPayment, 'receipt', latest, { receiptNumber });
  }
}

/** Undoing an import derives nothing, and puts back only the fields that its program had. */
function restated({
  amount,
  waived,
  paid: stored,
  paidOn,
  dueOn,
}: BillRow): Pick<BillRow, 'paid' | 'payable' | 'balance' | 'status'> {
  const paid = paidOn ? Number(stored) : 0;
  const payable = amount - Number(waived);
  return {
    paid,
    payable,
    balance: payable - paid,
    status: statusOf(paid, Number(waived), payable - paid, String(dueOn)),
  };
}

/** After any write of bills: their unit, their entries and their members' standing follow. */
export async function followBills(context: WriteContext, ids: readonly string[]): Promise<void> {
  const tables = duesTables(context);
  const bills = await tables
    .selectFrom('dues')
    .innerJoin('member', 'member.id', 'dues.memberId')
    .selectAll('dues')
    .select(['member.unitId as ownUnitId', 'member.tier as ownTier', 'member.branchId as ownBranchId'])
    .where('dues.id', 'in', ['', ...ids])
    .execute();
  for (const { ownUnitId: unitId, ownTier, ownBranchId, ...bill } of bills) {
    const own = {
      unitId,
      tier: bill.tier ?? ownTier,
      branchId: bill.branchId ?? ownBranchId,
      ...restated(bill),
    };
    await tables.updateTable('dues').set(own).where('id', '=', bill.id).execute();
    await matchEntries(context, { ...bill, ...own });
  }
  await updateStandings(
    context,
    bills.map(({ memberId }) => memberId),
  );
  await announce(context, duesPayment.name);
}
