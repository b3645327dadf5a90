import { fieldOf } from '@qmc/records/contract';
import type { RecordType } from '@qmc/records/contract';
import { sql } from 'kysely';
import type { AliasedRawBuilder } from 'kysely';

/** Under the names that the record kit's filters, order and scopes expect. */
export const ENTRY_COLUMNS = [
  'id',
  'at as createdAt',
  'unitId',
  'searchText',
  'accountName',
  'address',
  'requestId',
] as const;

/** A subquery, not a join, so that counting and filtering never pay for it. */
export function unitNameIn(table: string): AliasedRawBuilder<string | null, 'unitName'> {
  return sql<string | null>`(select name from unit where unit.id = ${sql.ref(`${table}.unitId`)})`.as(
    'unitName',
  );
}

/** An entry may be older or newer than this program, and hold a value that it does not know. */
export function labelOf(type: RecordType, name: string, value: string): string {
  const field = fieldOf(type, name);
  return ('options' in field ? field.options[value] : undefined) ?? '其他';
}
