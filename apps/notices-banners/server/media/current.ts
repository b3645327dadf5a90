// What the public may see of a platform today. The feeds and their files both ask here, so they cannot disagree.
import { today } from '@qmc/contract';
import { conditionsOf, filesIn } from '@qmc/records/server';
import type { Context, Tables, Upload } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { Expression, SelectQueryBuilder, SqlBool } from 'kysely';
import type { banner, download, video } from '../../contract';
import { mediaTables } from './tables';
import type { MediaTables } from './tables';

export type Published = typeof banner | typeof video | typeof download;

function isLiveToday(table: string): Expression<SqlBool> {
  const day = today();
  return sql`(${sql.ref(`${table}.deletedAt`)} is null
    and coalesce(${sql.ref('startsOn')}, ${day}) <= ${day} and coalesce(${sql.ref('endsOn')}, ${day}) >= ${day})`;
}

/** For a query of the type's own table. */
export function isCurrent({ catalog }: Context, type: Published, platformId: string): Expression<SqlBool> {
  const filters = {
    status: 'published',
    [type.name === 'banner' ? 'platformId' : 'platformIds']: platformId,
  };
  return sql`(${sql.join([isLiveToday(type.name), ...conditionsOf(catalog, type, { filters })], sql` and `)})`;
}

export function currentLinks(
  context: Context,
  platformId: string,
): SelectQueryBuilder<Tables & MediaTables, 'linkPlacement' | 'friendLink', object> {
  return mediaTables(context)
    .selectFrom('linkPlacement')
    .innerJoin('friendLink', 'friendLink.id', 'linkId')
    .where('platformId', '=', platformId)
    .where(isLiveToday('linkPlacement'))
    .where('friendLink.deletedAt', 'is', null)
    .where('status', '=', 'enabled');
}

export async function currentFile(
  context: Context,
  type: Published,
  platformId: string,
  id: string,
  picture?: string,
): Promise<Upload | undefined> {
  const records = await mediaTables(context)
    .selectFrom(type.name)
    .select('id')
    .where('id', '=', id)
    .where(isCurrent(context, type, platformId))
    .execute();
  return (await filesIn(context, type.name, records, picture)).get(id);
}
