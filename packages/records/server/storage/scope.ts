import { Refusal, scopeOf } from '@qmc/server-kit';
import type { Actor, Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import { nameOf, permissionOf } from '../../contract';
import type { RecordMeta, RecordRight, RecordType } from '../../contract';

/** The one place where a data scope becomes SQL: true for the rows of a record table that a permission reaches. */
export function reachedBy(actor: Actor, permission: string, table: string): RawBuilder<SqlBool> {
  const { all, unitIds, own } = scopeOf(actor, permission);
  if (all) return sql`1 = 1`;
  const reasons = [sql`1 = 0`];
  if (unitIds.length > 0) reasons.push(sql`${sql.ref(`${table}.unitId`)} in (${sql.join(unitIds)})`);
  if (own) reasons.push(sql`${sql.ref(`${table}.createdBy`)} = ${actor.id}`);
  return sql`(${sql.join(reasons, sql` or `)})`;
}

export function readsAll(actor: Actor, type: RecordType): boolean {
  return type.readable === 'association-wide' || scopeOf(actor, permissionOf(type, 'view')).all;
}

/** True for the rows on which the actor may do `action`. */
export function inScope(actor: Actor, type: RecordType, action: RecordRight): RawBuilder<SqlBool> {
  if (action === 'view' && readsAll(actor, type)) return sql`1 = 1`;
  const permission = permissionOf(type, action);
  const reached = reachedBy(actor, permission, type.name);
  const named =
    ['view', 'export'].includes(action) && actor.grants.has(permission) ? (type.seenBy ?? []) : [];
  const naming = named.map((name) => sql`${sql.ref(`${type.name}.${name}`)} = ${actor.id}`);
  return sql`(${sql.join([reached, ...naming], sql` or `)})`;
}

export type Owned = Pick<RecordMeta, 'unitId' | 'createdBy'>;

/** `reachedBy` for a record that has been read. */
export function isInScope(actor: Actor, permission: string, { unitId, createdBy }: Owned): boolean {
  const { all, unitIds, own } = scopeOf(actor, permission);
  return all || unitIds.includes(unitId) || (own && createdBy !== null && createdBy === actor.id);
}

export function outOfScope(
  { actor, catalog }: Context,
  type: RecordType,
  permission: string,
  record: object,
): Refusal {
  const label = catalog.permissions.get(permission)?.label ?? permission;
  const cause = actor.grants.has(permission) ? '：它不在您的数据范围内' : '';
  return new Refusal(403, `您对${nameOf(type, record)}没有“${label}”的权限${cause}`);
}

export function assertInScope(context: Context, type: RecordType, permission: string, record: Owned): void {
  if (!isInScope(context.actor, permission, record)) throw outOfScope(context, type, permission, record);
}
