import type { RowOf } from '@qmc/records/server';
import type { Context, Tables } from '@qmc/server-kit';
import type { Kysely, SelectQueryBuilder } from 'kysely';
import type { column, platform } from '../../contract';

export type SiteTables = { platform: RowOf<typeof platform>; platformColumn: RowOf<typeof column> };

/** Every row, whatever the actor's scope. */
export function siteTables({ db }: Context): Kysely<Tables & SiteTables> {
  return db.withTables<SiteTables>();
}

type Column = Pick<SiteTables['platformColumn'], 'id' | 'name' | 'platformId'>;

/** In the order of their platforms' menus. */
export function columnsOf(
  context: Context,
): SelectQueryBuilder<Tables & SiteTables, 'platformColumn', Column> {
  return siteTables(context)
    .selectFrom('platformColumn')
    .select(['id', 'name', 'platformId'])
    .where('deletedAt', 'is', null)
    .orderBy('position', (by) => by.asc().nullsLast())
    .orderBy('id');
}
