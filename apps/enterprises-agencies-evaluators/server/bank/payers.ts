import { addDays } from '@qmc/contract';
import { namesIn, reachedBy, rowsFound } from '@qmc/records/server';
import type { RowOf } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import { COLLECT_DUES, dues, duesPayment, member } from '../../contract';
import { duesTables } from '../dues/tables';
import { plainName } from './match';
import type { Payer } from './match';

/** The members whom the actor may read, with the bills that the actor may collect. */
export async function loadPayers(context: Context, since: string): Promise<Payer[]> {
  const ofEnterprise = sql<
    string | null
  >`(select name || '、' || coalesce(former_names, '') from enterprise where enterprise.id = member.enterprise_id)`;
  const members = await rowsFound(context, member, {})
    .select(['id', 'name', 'number', 'formerNames', ofEnterprise.as('others')])
    .$castTo<RowOf<typeof member> & { others: string | null }>()
    .execute();
  const payers = new Map<string, Payer>(
    members.map(({ id, name, number, formerNames, others }) => [
      id,
      {
        id,
        name,
        number,
        names: [name, ...namesIn(formerNames), ...namesIn(others)].map(plainName),
        bills: [],
        typed: [],
      },
    ]),
  );
  const tables = duesTables(context);
  const bills = await tables
    .selectFrom('dues')
    .select(['id', 'memberId', 'year', 'balance'])
    .where('balance', '>', 0)
    .where('deletedAt', 'is', null)
    .where(reachedBy(context.actor, COLLECT_DUES, dues.name))
    .orderBy('year')
    .execute();
  for (const bill of bills) payers.get(bill.memberId)?.bills.push({ ...bill, balance: Number(bill.balance) });
  const typed = await rowsFound(context, duesPayment, {
    filters: {
      kind: 'payment',
      status: 'posted',
      bankLineId: { blank: true },
      paidOn: { from: addDays(since, -31) },
    },
  })
    .select(['memberId', 'amount', 'paidOn'])
    .$castTo<RowOf<typeof duesPayment>>()
    .execute();
  for (const payment of typed) payers.get(payment.memberId)?.typed.push(payment);
  return [...payers.values()];
}
