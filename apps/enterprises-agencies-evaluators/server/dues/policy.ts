import { addDays, ROOT_UNIT_ID, today } from '@qmc/contract';
import { lastDayOf } from '@qmc/magazines-certificates/contract';
import { readSetting } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import type { DuesPolicy } from '../../contract';

export const POLICY_SETTING = 'duesPolicy';

const USUAL = { dueMonth: 3, graceDays: 30, lateJoiners: 'full', unpaidYears: 2 };

export async function readDuesPolicy({ db }: Context): Promise<DuesPolicy> {
  const stored = await readSetting(db, POLICY_SETTING);
  if (stored) return JSON.parse(stored) as DuesPolicy;
  const { name } = await db
    .selectFrom('unit')
    .select('name')
    .where('id', '=', ROOT_UNIT_ID)
    .executeTakeFirstOrThrow();
  return { ...USUAL, issuer: name };
}

export const thisYear = (): number => Number(today().slice(0, 4));

/** A member who is billed late still has time to pay, unless the year is over. */
export function usualDueDay({ dueMonth, graceDays }: DuesPolicy, year: number): string {
  const usual = lastDayOf(`${year}-01-01`, dueMonth);
  const earliest = addDays(today(), graceDays);
  return year >= thisYear() && usual < earliest ? earliest : usual;
}
