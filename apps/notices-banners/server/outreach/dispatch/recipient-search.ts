import { contactSources, rowsFound } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { Expression, RawBuilder, SqlBool } from 'kysely';
import type { Channel } from '../channel';

export function contains(column: Expression<unknown>, text: string): RawBuilder<SqlBool> {
  return sql`${column} like ${`%${text.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}

/** An address is found only whole, or a search could spell out a masked one. */
export function wholeAddress(channel: Channel, keyword: string): string | undefined {
  const [first, second] = channel.readLine(keyword);
  return first?.valid && !second ? first.address : undefined;
}

/**
 * True for the recipients of whom the actor may know who they are: the log is no way round a record's
 * permission and scope. For a query over `dispatch` and `dispatchRecipient`.
 */
export function mayIdentify(context: Context): RawBuilder<SqlBool> {
  const source = sql.ref('dispatchRecipient.source');
  const reasons = [
    sql`${source} is null`,
    sql`${sql.ref('dispatch.createdBy')} = ${context.actor.id}`,
    ...contactSources(context).map(({ type }) => {
      const record = rowsFound(context, type, {})
        .select('id')
        .where(sql<SqlBool>`${sql.ref(`${type.name}.id`)} = ${sql.ref('dispatchRecipient.sourceId')}`);
      return sql`(${source} = ${type.name} and exists ${record})`;
    }),
  ];
  return sql`(${sql.join(reasons, sql` or `)})`;
}
