import { thisYear } from '../dues/policy';
import { fenOf, formatFen } from '@qmc/contract';
import { reachedBy, rowsFound } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { dues, REMIND_OF_DUES } from '../../contract';
import type { ChosenBills, Demand } from '../../contract';
import type { BillRow } from '../dues/tables';

const MAX_BILLS = 5000;

/** One for each member, by name. */
export async function demandsOf(
  context: Context,
  { ids, keyword, filters, kind }: ChosenBills & { kind?: string },
): Promise<Demand[]> {
  const found = rowsFound(context, dues, { keyword, filters })
    .where('balance', '>', 0)
    // Nobody is behind with a year that has not begun.
    .$if(kind === 'reminder', (bills) => bills.where('year', '<=', thisYear()))
    .where(reachedBy(context.actor, REMIND_OF_DUES, dues.name));
  const ofMember = (column: string): RawBuilder<string> =>
    sql`(select ${sql.ref(column)} from member where member.id = dues.member_id)`;
  const rows = await (ids ? found.where('id', 'in', ids) : found)
    .selectAll()
    .select(ofMember('name').as('name'))
    .orderBy(ofMember('nameSort'))
    .orderBy('year')
    .limit(MAX_BILLS + 1)
    .$castTo<BillRow & { name: string }>()
    .execute();
  if (rows.length > MAX_BILLS)
    throw new Refusal(422, `一次最多通知 ${MAX_BILLS} 笔账单，请先按年度或分支机构筛选`);
  const demands = new Map<string, Demand>();
  for (const { id, memberId, name, year, dueOn, ...sums } of rows) {
    const [amount = '', waived = '', paid = '', balance = ''] = [
      sums.amount,
      sums.waived,
      sums.paid,
      sums.balance,
    ].map((fen) => formatFen(Number(fen)));
    const { total = '0.00', bills = [] } = demands.get(memberId) ?? {};
    demands.set(memberId, {
      memberId,
      name,
      total: formatFen(fenOf(total) + fenOf(balance)),
      bills: [...bills, { id, year, amount, waived, paid, balance, dueOn: String(dueOn) }],
    });
  }
  return [...demands.values()];
}
