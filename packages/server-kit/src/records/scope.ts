import { permissionOf } from '@qmc/contract';
import type { RecordAction, RecordType } from '@qmc/contract';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import { scopeOf } from '../access/actor';
import type { Actor } from '../access/actor';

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
export function inScope(actor: Actor, type: RecordType, action: RecordAction): RawBuilder<SqlBool> {
  if (action === 'view' && readsAll(actor, type)) return sql`1 = 1`;
  const permission = permissionOf(type, action);
  const reached = reachedBy(actor, permission, type.name);
  const named =
    ['view', 'export'].includes(action) && actor.grants.has(permission) ? (type.seenBy ?? []) : [];
  const naming = named.map((name) => sql`${sql.ref(`${type.name}.${name}`)} = ${actor.id}`);
  return sql`(${sql.join([reached, ...naming], sql` or `)})`;
}
