import type { CreateTableBuilder } from 'kysely';
import { timestamp } from './time';
import type { Database, Db } from './database';
import { createInstanceTable, runningServers } from './instances';
import { createSideIndexTables, dropSideIndexes } from './side-index';

interface MigrationTools {
  db: Db;
  sortableText: Database['sortableText'];
  /** Starts a table with the columns that every record has. */
  recordTable: (name: string) => CreateTableBuilder<string>;
  index: (table: string, ...columns: string[]) => Promise<void>;
}

/** Runs once per store, in a transaction. A released migration is never edited. */
export interface Migration {
  name: string;
  up(tools: MigrationTools): Promise<void>;
}

// Released migrations call this, so it is frozen with them: a new common column needs its own migration.
function recordTable(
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

/** Refuses a store that a newer program has written. */
export async function appliedMigrations(db: Db, known: ReadonlyMap<string, Migration>): Promise<string[]> {
  await db.schema
    .createTable('schemaMigration')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('appliedAt', 'text', (column) => column.notNull())
    .execute();
  await createInstanceTable(db);
  const applied = (await db.selectFrom('schemaMigration').select('id').execute()).map((row) => row.id);
  const unknown = applied.find((id) => !known.has(id));
  if (unknown)
    throw new Error(`This store was written by a newer qmc (migration ${unknown}); upgrade the program`);
  return applied;
}

export async function applyMigrations(
  db: Db,
  { sortableText }: Pick<Database, 'sortableText'>,
  migrations: Iterable<[id: string, Migration]>,
): Promise<void> {
  for (const [id, migration] of migrations) {
    await migration.up({
      db,
      sortableText,
      recordTable: (name) => recordTable(db, sortableText, name),
      index: (table, ...columns) =>
        db.schema
          .createIndex([table, 'on', ...columns].join('_'))
          .on(table)
          .columns(columns)
          .execute(),
    });
    await db.insertInto('schemaMigration').values({ id, appliedAt: timestamp() }).execute();
  }
}

export interface MigrateOptions {
  /** Runs before a store that exists already is migrated, and may refuse that. */
  beforeUpgrade?: (db: Db) => Promise<void>;
}

/** Applies what is pending, all or nothing. Instances that start together take turns. Says whether the store is new. */
export async function migrate(
  database: Database,
  known: ReadonlyMap<string, Migration>,
  { beforeUpgrade }: MigrateOptions,
): Promise<boolean> {
  return database.write(async (db, lock) => {
    await lock('migrations');
    const applied = await appliedMigrations(db, known);
    const pending = [...known].filter(([id]) => !applied.includes(id));
    if (pending.length > 0 && (await runningServers(db)) > 0) {
      throw new Error(
        'An older qmc server is running on this store; stop every one first. One that was killed counts as running for a minute',
      );
    }
    if (pending.length > 0 && applied.length > 0) await beforeUpgrade?.(db);
    await (pending.length > 0 ? dropSideIndexes(db, database.sideIndex) : createSideIndexTables(db));
    await applyMigrations(db, database, pending);
    return applied.length === 0;
  });
}
