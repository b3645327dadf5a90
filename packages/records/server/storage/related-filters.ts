import type { Filter, ListQuery } from '@qmc/contract';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import { permissionToFilter, statusFieldOf } from '../../contract';
import type { RecordType, RelatedFilters } from '../../contract';
import { conditionsOf } from './conditions';
import { recordTypeOf } from './record-types';
import { readableRows } from './stored-records';

type Filters = NonNullable<ListQuery['filters']>;

/** The option of a related status filter for the rows with no current record. */
export const NO_RELATED = 'none';

/** The other type, if the actor may view it: what a filter finds would give its records away. */
export function relatedTypeOf({ catalog, actor }: Context, related: RelatedFilters): RecordType {
  const type = recordTypeOf(catalog, related.of);
  const permission = permissionToFilter(related);
  if (actor.grants.has(permission)) return type;
  throw new Refusal(403, `您没有“查看${type.label}”的权限，不能按${type.label}筛选`, {
    en: `${actor.login} lacks the permission ${permission}`,
  });
}

function valuesOf(filter: Filter | undefined): string[] {
  return [filter].flat().flatMap((value) => (typeof value === 'string' && value.trim()) || []);
}

function conditionOf(
  context: Context,
  type: RecordType,
  related: RelatedFilters,
  filters: Filters,
): RawBuilder<SqlBool>[] {
  const given = Object.entries(related.filters)
    .map(([name, { field }]) => [field, valuesOf(filters[name])] as const)
    .filter(([, values]) => values.length > 0);
  if (given.length === 0) return [];
  const other = relatedTypeOf(context, related);
  const [status = '', statusField] = statusFieldOf(other) ?? [];
  const current = [...(statusField?.lapses?.from ?? [])];
  const { [status]: states = current, ...rest } = Object.fromEntries(given);
  const hasOne = (among: string[]): RawBuilder<SqlBool> => {
    const conditions = conditionsOf(context.catalog, other, { filters: { ...rest, [status]: among } });
    const rows = readableRows(context, other)
      .select(related.by)
      .where(sql<SqlBool>`${sql.ref(`${other.name}.${related.by}`)} = ${sql.ref(`${type.name}.id`)}`)
      .where('deletedAt', 'is', null)
      .where((row) => row.and(conditions));
    return sql`exists ${rows}`;
  };
  const named = states.filter((state) => state !== NO_RELATED);
  const ways = [
    ...(states.includes(NO_RELATED) ? [sql`not ${hasOne(current)}`] : []),
    ...(named.length > 0 ? [hasOne(named)] : []),
  ];
  return [sql`(${sql.join(ways, sql` or `)})`];
}

/** The conditions of a search's related filters, and the filters that are left for the type's own fields. */
export function splitRelated(
  context: Context,
  type: RecordType,
  filters: Filters = {},
): [conditions: RawBuilder<SqlBool>[], own: Filters] {
  const { relatedFilters = [] } = type;
  const own = Object.entries(filters).filter(
    ([name]) => !relatedFilters.some((related) => Object.hasOwn(related.filters, name)),
  );
  return [
    relatedFilters.flatMap((related) => conditionOf(context, type, related, filters)),
    Object.fromEntries(own),
  ];
}
