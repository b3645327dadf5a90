import type { RowOf } from '@qmc/records/server';
import type { Context, Tables } from '@qmc/server-kit';
import type { Kysely, SelectQueryBuilder } from 'kysely';
import type { column, platform } from '../../contract';

export type SiteTables = {
  /** `navigation` is JSON. Both are null until the site has been designed. */
  platform: RowOf<typeof platform> & { colour: string | null; navigation: string | null };
  platformColumn: RowOf<typeof column>;
};

/** Every row, whatever the actor's scope. */
export function siteTables({ db }: Context): Kysely<Tables & SiteTables> {
  return db.withTables<SiteTables>();
}

export type PlatformColumn = Pick<SiteTables['platformColumn'], 'id' | 'name' | 'platformId' | 'kind'>;

/** In the order of their platforms' menus. */
export function columnsOf(
  context: Context,
): SelectQueryBuilder<Tables & SiteTables, 'platformColumn', PlatformColumn> {
  return siteTables(context)
    .selectFrom('platformColumn')
    .select(['id', 'name', 'platformId', 'kind'])
    .where('deletedAt', 'is', null)
    .orderBy('position', (by) => by.asc().nullsLast())
    .orderBy('id');
}
