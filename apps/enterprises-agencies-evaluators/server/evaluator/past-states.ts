import { endOfDay } from '@qmc/contract';
import { onEachEnd } from '@qmc/records/server';
import type { ComputedFilter } from '@qmc/records/server';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import { evaluator } from '../../contract';

/**
 * The status has no date of its own, so the first change after that day tells what it was.
 * No subquery names the evaluator: on PostgreSQL, the history's index does not serve a comparison with its id.
 */
function wasRegistered(day: string): RawBuilder<SqlBool> {
  const isLater = sql`resource = ${evaluator.name} and action in ('suspend', 'resume', 'cancel') and at > ${endOfDay(day)}`;
  const changedSince = sql`select record_id from record_history as step where ${isLater}`;
  const fromRegistered = sql`${changedSince} and changes like '%"status":["registered"%'
    and not exists (select 1 from record_history where ${isLater} and record_id = step.record_id and version < step.version)`;
  return sql`(coalesce(valid_from, ${day}) <= ${day} and coalesce(valid_to, ${day}) >= ${day}
    and case when evaluator.id in (${changedSince}) then evaluator.id in (${fromRegistered}) else status = 'registered' end)`;
}

export const registeredOn: ComputedFilter = {
  type: evaluator,
  name: 'registeredOn',
  where: onEachEnd(wasRegistered),
};
