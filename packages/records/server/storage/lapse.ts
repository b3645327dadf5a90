import { today } from '@qmc/contract';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { statusFieldOf } from '../../contract';
import type { RecordType } from '../../contract';
import type { Row } from './columns';

// A status that follows from a date is worked out on each read, so it never waits for a job. The two functions agree.

/** The row with its status as of today. An import may have stored the lapsed one, and a later date undoes that. */
export function asOfToday(type: RecordType, row: Row): Row {
  const [name = '', field] = statusFieldOf(type) ?? [];
  const lapses = field?.lapses;
  const status = row[name];
  if (!lapses || ![...lapses.from, lapses.to].includes(String(status))) return row;
  const isOver = (row[lapses.after] ?? '9') < today();
  return { ...row, [name]: isOver ? lapses.to : status === lapses.to ? lapses.from[0] : String(status) };
}

/** The status as of today, for a query of the type's table or of its `alias`. */
export function statusToday(type: RecordType, alias = type.name): RawBuilder<string> {
  const [name = '', field] = statusFieldOf(type) ?? [];
  const lapses = field?.lapses;
  const status = sql.ref<string>(`${alias}.${name}`);
  if (!lapses) return status;
  return sql`(case when ${status} not in (${sql.join([...lapses.from, lapses.to])}) then ${status}
    when ${sql.ref(`${alias}.${lapses.after}`)} < ${today()} then ${lapses.to}
    when ${status} = ${lapses.to} then ${lapses.from[0]} else ${status} end)`;
}
