import { fenOf, groupYuan, today } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import type { Verb } from '@qmc/records/contract';
import {
  actionRules,
  applyAction,
  assertInScope,
  findRecord,
  getRecord,
  isInScope,
  lockGuard,
  outOfScope,
} from '@qmc/records/server';
import { announce, invalidField, Refusal, withAllRights } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { COLLECT_DUES, dues, duesPayment, WAIVE_DUES } from '../../contract';
import type { Bill, DuesPayment } from '../../contract';
import { addEntry, sumsOf } from './entries';
import type { EntryValues } from './entries';
import { updateStandings } from './standing';
import { duesTables } from './tables';

/** One receipt may cover several years, but only of one member. */
export async function checkReceipt(
  context: Context,
  memberId: string,
  receiptNumber: string | null | undefined,
): Promise<void> {
  if (!receiptNumber) return;
  const other = await duesTables(context)
    .selectFrom('duesPayment')
    .select('id')
    .where('receiptNumber', '=', receiptNumber)
    .where('status', '=', 'posted')
    .where('memberId', '!=', memberId)
    .executeTakeFirst();
  if (other) throw invalidField('receiptNumber', `票据号 ${receiptNumber} 已用于另一个会员的收款，请核对`);
}

async function saveSums(
  context: WriteContext,
  duesId: string,
  verb: Verb<typeof dues>,
  note: string | null,
): Promise<Bill> {
  const bill = await getRecord(withAllRights(context), dues, duesId);
  const saved = await applyAction(context, dues, verb, bill, { ...(await sumsOf(context, duesId)), note });
  await updateStandings(context, [bill.memberId]);
  await announce(context, duesPayment.name);
  return saved;
}

/** Without an amount, it is for all that is left. The caller holds the lock, and has checked the scope. */
export async function enter(
  context: WriteContext,
  bill: Bill,
  verb: 'pay' | 'waive',
  given: Omit<EntryValues, 'amount' | 'paidOn'> & { amount?: string | null; paidOn?: string | null },
): Promise<{ entry: DuesPayment; bill: Bill }> {
  const amount = given.amount ?? String(bill.balance);
  if (fenOf(amount) <= 0) throw invalidField('amount', '金额应大于 0');
  if (fenOf(amount) > fenOf(bill.balance))
    throw invalidField(
      'amount',
      `${nameOf(dues, bill)}只有 ${groupYuan(String(bill.balance))} 元未收，不能超过它`,
    );
  const paidOn = given.paidOn ?? today();
  if (verb === 'pay' && paidOn < String(bill.year - 1))
    throw invalidField('paidOn', `${paidOn} 比 ${bill.year} 年度早了一年以上，请核对年份`);
  await checkReceipt(context, bill.memberId, given.receiptNumber);
  const twin = {
    duesId: bill.id,
    status: 'posted',
    amount: fenOf(amount),
    paidOn,
    receiptNumber: given.receiptNumber ?? '',
  };
  if (
    await duesTables(context)
      .selectFrom('duesPayment')
      .select('id')
      .where((entry) => entry.and(twin))
      .executeTakeFirst()
  )
    throw invalidField('receiptNumber', '这张票据在同一天已登记过同样的金额');
  // A receipt that was typed on the bill before any payment is that of the first.
  const receiptNumber = given.receiptNumber ?? (verb === 'pay' && !bill.paidOn ? bill.receiptNumber : null);
  const entry = await addEntry(context, bill, {
    ...given,
    kind: verb === 'pay' ? 'payment' : 'waiver',
    amount,
    paidOn,
    receiptNumber,
  });
  return {
    entry,
    bill: await saveSums(context, bill.id, verb, [`${amount} 元`, given.remark].filter(Boolean).join('，')),
  };
}

/** The same as `dues/pay`, for a caller who knows the member and the year. */
export async function addPayment(
  context: WriteContext,
  { memberId = '', year = 0, ...values }: EntryValues,
): Promise<DuesPayment> {
  await lockGuard(context, dues);
  const bill = await findRecord(context, dues, { memberId, year });
  if (!bill || bill.deletedAt) throw invalidField('year', `这个会员没有 ${year} 年的账单`);
  assertInScope(context, dues, COLLECT_DUES, bill);
  return (await enter(context, bill, 'pay', values)).entry;
}

export const billActions = actionRules(dues, {
  pay: {
    run: async (context, { record, input: { reason, ...input } }) =>
      (await enter(context, record, 'pay', { ...input, remark: reason })).bill,
  },
  waive: {
    run: (context, { record, input: { reason, amount } }) =>
      enter(context, record, 'waive', { amount, remark: reason }),
  },
});

export const entryActions = actionRules(duesPayment, {
  receipt: {
    may: (_page, { kind }) => (kind === 'waiver' ? new Refusal(409, '减免没有票据') : undefined),
    async run(context, { record: { memberId, duesId }, input: { receiptNumber }, save }) {
      await checkReceipt(context, memberId, receiptNumber);
      const saved = await save({ receiptNumber });
      if (duesId) await saveSums(context, duesId, 'receipt', receiptNumber);
      return saved;
    },
  },
  reverse: {
    may: (page, entry) =>
      entry.kind === 'waiver' && !isInScope(page.actor, WAIVE_DUES, entry)
        ? outOfScope(page, duesPayment, WAIVE_DUES, entry)
        : undefined,
    async run(context, { record: { duesId, amount, labels }, input: { reason }, save }) {
      await save({ reversal: reason });
      if (duesId)
        await saveSums(context, duesId, 'reverse', `${String(labels.kind)} ${amount} 元，${reason}`);
    },
  },
});
