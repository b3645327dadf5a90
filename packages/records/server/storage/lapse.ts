import { today } from '@qmc/contract';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import { statusFieldOf } from '../../contract';
import type { RecordType } from '../../contract';
import type { Row } from './columns';

// A status that follows from a date is worked out on each read, so it never waits for a job. These functions agree.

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

/** Whether `statusToday` is one of these, in a form that an index can serve. */
export function hasStatusToday(type: RecordType, wanted: readonly string[]): RawBuilder<SqlBool> {
  const [name = '', field] = statusFieldOf(type) ?? [];
  const isIn = (states: readonly string[]): RawBuilder<SqlBool> =>
    states.length > 0 ? sql`${sql.ref(`${type.name}.${name}`)} in (${sql.join(states)})` : sql`1 = 0`;
  if (!field?.lapses) return isIn(wanted);
  const { from, to, after } = field.lapses;
  const lapsing = [...from, to];
  const stored = Object.keys(field.options);
  const whileOn = stored.filter((state) => wanted.includes(state === to ? from[0] : state));
  const onceOver = stored.filter((state) => wanted.includes(lapsing.includes(state) ? to : state));
  const end = sql.ref(`${type.name}.${after}`);
  return sql`(${isIn([...new Set([...whileOn, ...onceOver])])}
    and case when ${end} < ${today()} then ${isIn(onceOver)} else ${isIn(whileOn)} end)`;
}
