import { endOfDay } from '@qmc/contract';
import { onEachEnd } from '@qmc/records/server';
import type { ComputedFilter } from '@qmc/records/server';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import { evaluator } from '../../contract';

/** The status has no date of its own, so the first change after that day tells what it was. */
function wasRegistered(day: string): RawBuilder<SqlBool> {
  const nextChange = sql`select case when changes like '%"status":["registered"%' then 'registered' else 'other' end
    from record_history where resource = ${evaluator.name} and record_id = evaluator.id
    and action in ('suspend', 'resume', 'cancel') and at > ${endOfDay(day)} order by version limit 1`;
  return sql`(coalesce(valid_from, ${day}) <= ${day} and coalesce(valid_to, ${day}) >= ${day}
    and coalesce((${nextChange}), status) = 'registered')`;
}

export const registeredOn: ComputedFilter = {
  type: evaluator,
  name: 'registeredOn',
  where: onEachEnd(wasRegistered),
};
