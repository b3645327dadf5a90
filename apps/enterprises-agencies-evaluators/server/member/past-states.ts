import type { Period } from '@qmc/records/contract';
import { isWithinDays, onEachEnd } from '@qmc/records/server';
import type { ComputedFilter } from '@qmc/records/server';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import { ADMITTED, member } from '../../contract';

// An applicant's 入会日期 is only a plan, and nothing can be said of one who left on a day unknown.
const HAS_BELONGED = sql<SqlBool>`(member.status in (${sql.join(ADMITTED)}) or member.left_on is not null)`;

/** One without a day of joining has belonged for as long as is known. */
function wasMember(day: string): RawBuilder<SqlBool> {
  return sql`(${HAS_BELONGED} and coalesce(member.joined_on, ${day}) <= ${day} and coalesce(member.left_on, '9999') > ${day}
    and member.id not in (select member_id from membership_gap where left_on <= ${day} and back_on > ${day}))`;
}

/** By the member's own date, or by that of a time away. */
function eitherDay(name: string, own: string, ofGap: string): ComputedFilter {
  const [date, other] = [sql.ref<string>(`member.${own}`), sql.ref<string>(`gap.${ofGap}`)];
  const dayIn = (range: Period): RawBuilder<string | null> =>
    sql`(case when ${isWithinDays(date, range)} then ${date} else
      (select min(${other}) from membership_gap as gap where gap.member_id = member.id and ${isWithinDays(other, range)}) end)`;
  return {
    type: member,
    name,
    dayIn,
    where: (range) => sql`(${HAS_BELONGED} and ${dayIn(range)} is not null)`,
  };
}

export const pastStates: ComputedFilter[] = [
  { type: member, name: 'memberOn', where: onEachEnd(wasMember) },
  eitherDay('enteredOn', 'joinedOn', 'backOn'),
  eitherDay('exitedOn', 'leftOn', 'leftOn'),
];
