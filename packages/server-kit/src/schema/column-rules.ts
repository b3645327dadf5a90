import type { ColumnDefinitionBuilder as Column } from 'kysely';

// Released migrations call these, so they are frozen with them.
export const key = (column: Column): Column => column.primaryKey();
export const required = (column: Column): Column => column.notNull();
export const unique = (column: Column): Column => column.notNull().unique();
export const ownedBy = (parent: string) => (column: Column) =>
  column.notNull().references(parent).onDelete('cascade');
