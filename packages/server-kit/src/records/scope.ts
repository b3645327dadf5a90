import { permissionOf } from '@qmc/contract';
import type { RecordAction, RecordType } from '@qmc/contract';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import { scopeOf } from '../access/actor';
import type { Actor } from '../access/actor';

/** The one place where a data scope becomes SQL: true for the rows on which the actor may do `action`. */
export function inScope(actor: Actor, type: RecordType, action: RecordAction): RawBuilder<SqlBool> {
  const { all, unitIds, own } = scopeOf(actor, permissionOf(type, action));
  if (all || (action === 'view' && type.readable === 'association-wide')) return sql`1 = 1`;
  const reasons = [sql`1 = 0`];
  if (unitIds.length > 0) reasons.push(sql`${sql.ref(`${type.name}.unitId`)} in (${sql.join(unitIds)})`);
  if (own) reasons.push(sql`${sql.ref(`${type.name}.createdBy`)} = ${actor.id}`);
  return sql`(${sql.join(reasons, sql` or `)})`;
}
