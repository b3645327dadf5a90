import { announce } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { member } from '../../contract';
import { readDuesPolicy } from './policy';
import { duesTables } from './tables';
import type { BillRow } from './tables';

type Owed = Pick<BillRow, 'balance' | 'dueOn'>;

/** `bills` are in the order of their years. */
function standingOf(bills: readonly Owed[], unpaidYears: number): Owed & { defaultsOn: string | null } {
  const dueDays = (some: readonly Owed[]): string[] => some.map(({ dueOn }) => String(dueOn)).sort();
  const unpaid = bills.filter(({ balance }) => balance);
  const sinceLastSettled = bills.slice(bills.findLastIndex(({ balance }) => !balance) + 1);
  return {
    balance: unpaid.reduce((sum, { balance }) => sum + Number(balance), 0),
    dueOn: dueDays(unpaid)[0] ?? null,
    defaultsOn: dueDays(sinceLastSettled)[unpaidYears - 1] ?? null,
  };
}

/** Nobody has edited these members, so they get no new version, and an open form of one still saves. */
export async function updateStandings(context: WriteContext, memberIds: Iterable<string>): Promise<void> {
  const tables = duesTables(context);
  const { unpaidYears } = await readDuesPolicy(context);
  for (const id of new Set(memberIds)) {
    const bills = await tables
      .selectFrom('dues')
      .select(['balance', 'dueOn'])
      .where('memberId', '=', id)
      .where('deletedAt', 'is', null)
      .orderBy('year')
      .execute();
    await tables.updateTable('member').set(standingOf(bills, unpaidYears)).where('id', '=', id).execute();
  }
  await announce(context, member.name);
}
