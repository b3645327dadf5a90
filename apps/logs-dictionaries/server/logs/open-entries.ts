import { permissionOf } from '@qmc/records/contract';
import { readableRows, readsAll, recordTypes } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';

/**
 * True for the entries of `auditLog` whose summary the actor may read: it names a record, and the log is no way
 * round that record's permission and scope.
 */
export function isOpenEntry(context: Context): RawBuilder<SqlBool> {
  const { actor, catalog } = context;
  const [resource, recordId] = [sql.ref('auditLog.resource'), sql.ref('auditLog.recordId')];
  const viewing = new Map([
    ...[...catalog.permissions.keys()].flatMap((code) =>
      code.endsWith(':view') ? [[code.slice(0, -':view'.length), code] as const] : [],
    ),
    ...recordTypes(catalog).map((type) => [type.name, permissionOf(type, 'view')] as const),
  ]);
  const closed = [...viewing].filter(([, permission]) => !actor.grants.has(permission)).map(([name]) => name);
  const narrowed = recordTypes(catalog)
    .filter((type) => !closed.includes(type.name) && !readsAll(actor, type))
    .map((type) => {
      const record = readableRows(context, type)
        .select('id')
        .where(sql<SqlBool>`${sql.ref(`${type.name}.id`)} = ${recordId}`);
      // An export or an import names no record, while a refusal may without having its id.
      return sql`when ${resource} = ${type.name} then exists ${record} or (${recordId} is null and ${sql.ref('auditLog.outcome')} = 'done')`;
    });
  return sql`(case when ${sql.ref('auditLog.actorId')} = ${actor.id} then 1 = 1
    when ${resource} in (${sql.join(['', ...closed])}) then 1 = 0 ${sql.join(narrowed, sql` `)} else 1 = 1 end)`;
}
