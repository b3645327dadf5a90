import type { CreateTableBuilder, Expression } from 'kysely';
import type { Database, Db } from './database';

interface MigrationTools {
  db: Db;
  sortableText: Database['sortableText'];
  /** Starts a table with the columns that every record has. */
  recordTable: (name: string) => CreateTableBuilder<string>;
  index: (table: string, ...columns: string[]) => Promise<void>;
}

/** May do anything, in a transaction. So every server must stop for it, and no earlier program opens the result. */
interface StoppingMigration {
  name: string;
  up(tools: MigrationTools): Promise<void>;
}

type ColumnType = 'text' | 'sortableText' | 'integer' | 'bigint';

/** One with a default is never null. */
export type Column = ColumnType | { type: ColumnType; default: string | number };

export interface NewTable {
  columns: Record<string, Column>;
  /** The primary key. Without one it is a record table, with the columns that every record has. */
  key?: readonly string[];
  required?: readonly string[];
  unique?: readonly (readonly string[])[];
}

/** Each part is by table. The store keeps this, so an earlier program knows the schema that it runs on. */
export interface Additions {
  tables?: Record<string, NewTable>;
  /** Only of record tables, whose rows no program deletes or replaces. */
  columns?: Record<string, Record<string, Column>>;
  indexes?: Record<string, readonly (readonly string[])[]>;
}

/** Only adds, so it runs beside live servers, and the program before it still runs on the result. */
export interface CompatibleMigration {
  name: string;
  adds: Additions;
  /** By table and added column: its value in the rows that programs without it have written. */
  fills?: Record<string, Record<string, Expression<unknown>>>;
}

/** Runs once per store. A released migration is never edited. */
export type Migration = CompatibleMigration | StoppingMigration;

/** By id, in the order in which they run. */
export type Migrations = ReadonlyMap<string, Migration>;

export function isCompatible(migration: Migration): migration is CompatibleMigration {
  return 'adds' in migration;
}

export function indexName(table: string, columns: readonly string[]): string {
  return [table, 'on', ...columns].join('_');
}

// Released migrations call this, so it is frozen with them: a new common column needs its own migration.
export function recordTable(
  db: Db,
  sortableText: Database['sortableText'],
  name: string,
): CreateTableBuilder<string> {
  return db.schema
    .createTable(name)
    .addColumn('id', sortableText, (column) => column.primaryKey())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('unitId', 'text', (column) => column.notNull().references('unit.id'))
    .addColumn('createdBy', 'text')
    .addColumn('createdAt', 'text', (column) => column.notNull())
    .addColumn('updatedBy', 'text')
    .addColumn('updatedAt', 'text', (column) => column.notNull())
    .addColumn('deletedAt', 'text')
    .addColumn('searchText', 'text', (column) => column.notNull());
}
