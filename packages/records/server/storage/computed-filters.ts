import { today } from '@qmc/contract';
import { registered } from '@qmc/server-kit';
import type { Catalog } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import type { Period, RecordType } from '../../contract';

/** The server's half of one of a type's `computedFilters`. Its SQL names the row by the type's table. */
export interface ComputedFilter {
  type: RecordType;
  name: string;
  where(range: Period): RawBuilder<SqlBool>;
  /** For a figure that is charted by it: the row's day within the range. */
  dayIn?(range: Period): RawBuilder<string | null>;
}

export function computedFilterOf(
  catalog: Catalog,
  type: RecordType,
  name: string,
): ComputedFilter | undefined {
  if (!type.computedFilters?.[name]) return undefined;
  const found = registered(catalog, 'computedFilters').find(
    (each) => each.type.name === type.name && each.name === name,
  );
  if (!found) throw new Error(`No domain registers the filter ${name} of ${type.name}`);
  return found;
}

/** True where a date is given and lies in the range. */
export function isWithinDays(
  date: RawBuilder<unknown>,
  { from = '0', to = '9999-12-31' }: Period,
): RawBuilder<SqlBool> {
  return sql`(${date} is not null and ${date} >= ${from} and ${date} <= ${to})`;
}

/** A filter for a state, such as being valid. It must hold on each day that the range names. */
export function onEachEnd(holdsOn: (day: string) => RawBuilder<SqlBool>): ComputedFilter['where'] {
  return ({ from, to }) => {
    const days = [...new Set([from ?? to ?? today(), to ?? from ?? today()])];
    return sql`(${sql.join(days.map(holdsOn), sql` and `)})`;
  };
}

declare module '@qmc/server-kit' {
  interface Feature {
    computedFilters?: readonly ComputedFilter[];
  }
}
