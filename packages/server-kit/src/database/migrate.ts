import type { CreateTableBuilder } from 'kysely';
import { timestamp } from '../time';
import type { Database, Db } from './database';
import { createInstanceTable, runningServers } from './instances';

export interface MigrationTools {
  db: Db;
  sortableText: Database['sortableText'];
  /** Starts a table with the columns that every record has. */
  recordTable: (name: string) => CreateTableBuilder<string>;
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

export interface OpenOptions {
  isServer: boolean;
  /** May refuse to migrate a store that exists already. */
  beforeUpgrade?: (db: Db) => Promise<void>;
}

/** Applies what is pending, all or nothing. Instances that start together take turns. */
export async function migrate(
  database: Database,
  owners: readonly { name: string; migrations: readonly Migration[] }[],
  { isServer, beforeUpgrade }: OpenOptions,
): Promise<void> {
  const { sortableText } = database;
  const known = new Map<string, Migration>(
    owners.flatMap((owner) => owner.migrations.map((each) => [`${owner.name}/${each.name}`, each] as const)),
  );
  await database.write(async (db, lock) => {
    await lock('migrations');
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

    const pending = [...known].filter(([id]) => !applied.includes(id));
    if (pending.length > 0 && applied.length > 0) await beforeUpgrade?.(db);
    if (pending.length > 0 && !isServer && (await runningServers(db)) > 0) {
      throw new Error('An older qmc server is running on this store; restart it on this version first');
    }
    for (const [id, migration] of pending) {
      await migration.up({ db, sortableText, recordTable: (name) => recordTable(db, sortableText, name) });
      await db.insertInto('schemaMigration').values({ id, appliedAt: timestamp() }).execute();
    }
  });
}
