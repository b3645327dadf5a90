import { formatFen } from '@qmc/contract';
import type { Count } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { writeListAddress } from '../../contract';
import type { ListState, Period } from '../../contract';
import { rowsFound } from '../storage/list-query';
import type { Figure } from './figure';
import { rangeOf } from './timing';

type Filters = ListState['filters'];

export interface Tally {
  count: number;
  fen: number;
}

/** By a value, or by null for the records that have none. */
export type Tallies = Map<string | null, Tally>;

export function filtersOf(figure: Figure, period: Period): Filters {
  const range = rangeOf(figure, period);
  return { ...figure.filters?.(), ...(range && { [String(figure.datedBy)]: range }) };
}

/** Counts the list's own rows, so the actor's data scope holds as it does there. Without `key`, all are null's. */
export async function tallyBy(
  context: Context,
  figure: Figure,
  period: Period,
  key?: RawBuilder<unknown>,
): Promise<Tallies> {
  const fen = figure.amount ? sql`sum(${sql.ref(figure.amount)})` : sql`0`;
  const groups = await rowsFound(context, figure.type, { filters: filtersOf(figure, period) })
    .select([
      (key ?? sql`null`).$castTo<string | null>().as('value'),
      sql<number>`count(*)`.as('count'),
      sql<number>`cast(coalesce(${fen}, 0) as bigint)`.as('fen'),
    ])
    // By position, as PostgreSQL takes two copies of an expression with parameters for two expressions.
    .$if(key !== undefined, (query) => query.groupBy(sql`1`))
    .execute();
  return new Map(groups.map(({ value, ...tally }) => [value, tally]));
}

/** Adds together the tallies whose values lie in one wider value. */
export function rolledUp(tallies: Tallies, widen: (value: string) => string): Tallies {
  const wider: Tallies = new Map();
  for (const [value, { count, fen }] of tallies) {
    const key = value === null ? null : widen(value);
    const sum = wider.get(key) ?? { count: 0, fen: 0 };
    wider.set(key, { count: sum.count + count, fen: sum.fen + fen });
  }
  return wider;
}

/** A tally with the address of its rows: those of the figure that also meet `narrower`. */
export function linked(
  figure: Figure,
  period: Period,
  narrower: Filters,
  { count, fen }: Tally = { count: 0, fen: 0 },
): Omit<Count, 'label'> {
  // A bare address would return to the list's open tab, with whatever filters that has.
  const search = writeListAddress({ filters: { ...filtersOf(figure, period), ...narrower } }) || '?page=1';
  return { count, unit: figure.unit, amount: figure.amount && formatFen(fen), address: figure.path + search };
}

/** The part for the records that leave a field empty, if there are any. */
export function blankPart(figure: Figure, period: Period, field: string, tallies: Tallies): Count[] {
  const tally = tallies.get(null);
  return tally ? [{ label: '未填写', ...linked(figure, period, { [field]: { blank: true } }, tally) }] : [];
}
