import { addTablesAndColumns, checkCompatible, indexesOf } from './additions';
import { fillAtOnce } from './catch-up';
import type { Database, Db } from './database';
import { createInstanceTable, noteOlderProgram, runningServers } from './instances';
import { indexName, isCompatible, recordTable } from './migration';
import type { Additions, CompatibleMigration, Migration, Migrations } from './migration';
import { createSideIndexTables, dropSideIndexes } from './side-index';
import { timestamp } from './time';

type Engine = Pick<Database, 'sortableText'>;
export type Entry = readonly [id: string, Migration];

export interface Upgrade {
  applied: string[];
  pending: Entry[];
  /** A new store needs none, as nothing runs on it. */
  needsStop: boolean;
  /** The store's compatible migrations that only a newer program has. */
  newer: Map<string, CompatibleMigration>;
}

export async function createMigrationTables(db: Db): Promise<void> {
  await db.schema
    .createTable('schemaMigration')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('appliedAt', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('schemaAddition')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('position', 'integer', (column) => column.notNull())
    .addColumn('adds', 'text', (column) => column.notNull())
    .addColumn('behindSince', 'text')
    .addColumn('filled', 'integer', (column) => column.notNull())
    .addColumn('notes', 'integer', (column) => column.notNull())
    .execute();
  await createInstanceTable(db);
}

/** A newer program's migration, from what a store or a backup keeps of it. */
export function storedMigration(id: string, adds: string): [string, CompatibleMigration] {
  const migration = { name: id, adds: JSON.parse(adds) as Additions };
  checkCompatible(id, migration);
  return [id, migration];
}

/** Refuses a store that this program cannot run on. */
export async function planUpgrade(db: Db, known: Migrations): Promise<Upgrade> {
  const applied = (await db.selectFrom('schemaMigration').select('id').execute()).map(({ id }) => id);
  const added = await db.selectFrom('schemaAddition').selectAll().orderBy('position').execute();
  const newer = new Map(
    added.filter(({ id }) => !known.has(id)).map(({ id, adds }) => storedMigration(id, adds)),
  );
  const unknown = applied.find((id) => !known.has(id) && !newer.has(id));
  if (unknown)
    throw new Error(
      `This store was written by a newer qmc (migration ${unknown}), which needed a stop; run that program, or restore the backup from before it`,
    );
  const pending = [...known].filter(([id]) => !applied.includes(id));
  const needsStop = applied.length > 0 && pending.some(([, migration]) => !isCompatible(migration));
  return { applied, pending, needsStop, newer };
}

/** As `planUpgrade`, for a store of any age, which it leaves as it is. */
export async function checkUpgrade(database: Database, known: Migrations): Promise<Upgrade> {
  let upgrade: Upgrade | undefined;
  const undo = new Error('Only the plan is wanted');
  await database
    .write(async (db, lock) => {
      await lock('migrations');
      await createMigrationTables(db);
      upgrade = await planUpgrade(db, known);
      throw undo;
    })
    .catch((error: unknown) => {
      if (error !== undo) throw error;
    });
  return upgrade as Upgrade;
}

async function add(db: Db, engine: Engine, id: string, migration: CompatibleMigration): Promise<void> {
  checkCompatible(id, migration);
  await addTablesAndColumns(db, engine, migration.adds);
  const { length: position } = await db.selectFrom('schemaAddition').select('id').execute();
  const adds = JSON.stringify(migration.adds);
  await db
    .insertInto('schemaAddition')
    .values({ id, position, adds, behindSince: '', filled: 0, notes: 0 })
    .execute();
}

/** Wholly within the caller's transaction, for a store on which no server runs. */
export async function applyMigrations(db: Db, engine: Engine, migrations: Iterable<Entry>): Promise<void> {
  const { sortableText } = engine;
  const index = (table: string, ...columns: string[]): Promise<void> =>
    db.schema.createIndex(indexName(table, columns)).on(table).columns(columns).execute();
  for (const [id, migration] of migrations) {
    if (isCompatible(migration)) {
      await add(db, engine, id, migration);
      for (const [table, columns] of indexesOf(migration.adds)) await index(table, ...columns);
      await fillAtOnce(db, new Map([[id, migration]]));
    } else {
      await migration.up({
        db,
        sortableText,
        index,
        recordTable: (name) => recordTable(db, sortableText, name),
      });
    }
    await db.insertInto('schemaMigration').values({ id, appliedAt: timestamp() }).execute();
  }
}

async function addBesideServers(db: Db, engine: Engine, migrations: readonly Entry[]): Promise<void> {
  for (const [id, migration] of migrations) {
    await add(db, engine, id, migration as CompatibleMigration);
    await db.insertInto('schemaMigration').values({ id, appliedAt: timestamp() }).execute();
  }
}

export interface MigrateOptions {
  /** Runs before a store that exists already is migrated, and may refuse that. */
  beforeUpgrade?: (db: Db, needsStop: boolean) => Promise<void>;
}

/**
 * Applies what is pending, all or nothing. Instances that start together take turns. Says whether the store is new.
 * Call `catchUp` next.
 */
export function migrate(
  database: Database,
  known: Migrations,
  { beforeUpgrade }: MigrateOptions,
): Promise<boolean> {
  return database.write(async (db, lock) => {
    await lock('migrations');
    await createMigrationTables(db);
    const { applied, pending, needsStop } = await planUpgrade(db, known);
    if (needsStop && (await runningServers(db)) > 0) {
      const [stopper] = pending.find(([, migration]) => !isCompatible(migration)) ?? [];
      throw new Error(
        `An older qmc server is running on this store, and the migration ${String(stopper)} needs a stop; stop every one first. One that was killed counts as running for a minute`,
      );
    }
    if (pending.length > 0 && applied.length > 0) await beforeUpgrade?.(db, needsStop);
    await (needsStop ? dropSideIndexes(db, database.sideIndex) : createSideIndexTables(db));
    if (needsStop) await fillAtOnce(db, known);
    if (needsStop || applied.length === 0) await applyMigrations(db, database, pending);
    else if (pending.length > 0) await database.givingWay(db, () => addBesideServers(db, database, pending));
    await noteOlderProgram(db, known);
    return applied.length === 0;
  });
}
