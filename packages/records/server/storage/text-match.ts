import { sql } from 'kysely';
import type { Expression, SqlBool } from 'kysely';

export type Condition = Expression<SqlBool>;

export function anyOf(conditions: Condition[]): Condition {
  return sql`(${sql.join(conditions, sql` or `)})`;
}

export function contains(column: Expression<unknown>, text: string): Condition {
  return sql`${column} like ${`%${text.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}

/** Ignores case. */
export function containsText(name: string, text: string): Condition {
  const asTyped = contains(sql.ref(name), text);
  if (text.toLowerCase() === text.toUpperCase()) return asTyped;
  // SQLite's lower() folds ASCII only, so other letters are also tried as typed.
  return anyOf([contains(sql`lower(${sql.ref(name)})`, text.toLowerCase()), asTyped]);
}
