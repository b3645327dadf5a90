import { formatInstant } from '@qmc/contract';
import {
  applyMigrations,
  createMigrationTables,
  dropSideIndexes,
  fillAtOnce,
  planUpgrade,
  runningServers,
  schemaOf,
} from '@qmc/database';
import type { Database, TableShape } from '@qmc/database';
import {
  audit,
  filesAreInUse,
  holdersOf,
  insertMany,
  installDefaults,
  joined,
  migrationsOf,
  newStoreId,
  notify,
  openParts,
} from '@qmc/server-kit';
import type { Db, Handle, RestoreWarning, ServerModule, StoreLocation, WriteContext } from '@qmc/server-kit';
import { sql } from 'kysely';
import { damagedBackup } from './archive-reader';
import { migrationsFor } from './format';
import type { BackupSummary } from './format';
import { noteOutsideBackup } from './outside-backups';
import { readBackup } from './read-backup';
import type { CheckedBackup } from './read-backup';
import { afterRestore } from './restore-warnings';

// No role holds it, which leaves the administrators.
const NO_PERMISSION = '';

/** Installed defaults have no author. */
async function refuseRecords(db: Db, tables: readonly TableShape[]): Promise<void> {
  for (const { name, columns } of tables) {
    if (!['created_by', 'deleted_at', 'version'].every((column) => columns.includes(column))) continue;
    const { rows } = await sql`select 1 from ${sql.table(name)} where created_by is not null limit 1`.execute(
      db,
    );
    if (rows.length > 0)
      throw new Error(
        `This store holds records (in ${name}), which a restore would erase; move its qmc.sqlite files away or, on PostgreSQL, name an empty database`,
      );
  }
}

async function emptyDatabase(
  { db, catalog, files }: WriteContext & Handle,
  { bulk, sideIndex }: Database,
): Promise<void> {
  const known = migrationsOf(catalog.modules);
  await createMigrationTables(db);
  const { applied, newer } = await planUpgrade(db, known);
  const tables = await schemaOf(new Map([...known, ...newer]), applied);
  await refuseRecords(db, tables);
  if ((await runningServers(db)) > 0)
    throw new Error(
      'A server is running on this store; stop it first. One that was killed counts as running for a minute',
    );
  if (await filesAreInUse(files))
    throw new Error(
      "A server with another database is using these stored files, and two stores would delete each other's; stop it, or give this one its own QMC_DATA_DIR or bucket",
    );
  await dropSideIndexes(db, sideIndex);
  await bulk.dropTables(
    db,
    tables.map(({ name }) => name),
  );
}

/** Builds the tables as they were, fills them, and migrates them from there. */
async function load(
  { db, catalog, files }: WriteContext & Handle,
  database: Database,
  source: AsyncIterable<Buffer>,
  { migrations, additions, takenAt }: CheckedBackup,
): Promise<void> {
  const known = migrationsFor(catalog, { additions });
  await createMigrationTables(db);
  await applyMigrations(
    db,
    database,
    [...known].filter(([id]) => migrations.includes(id)),
  );
  const tables = (await schemaOf(known, migrations)).map(({ name }) => name);
  await database.bulk.inAnyOrder(db, tables, async () => {
    for (const name of tables) await sql`delete from ${sql.table(name)}`.execute(db);
    const read = await readBackup(catalog, source, {
      rows: ({ name, columns }, rows) =>
        insertMany(
          db,
          name,
          rows.map((row) => Object.fromEntries(columns.map((column, at) => [column, row[at] ?? null]))),
        ),
      async file(key, content) {
        // An earlier try may have been killed in the middle of this file.
        if (!(await files.has(key))) await files.remove(key);
        await files.writeStream(key, content);
      },
    });
    if (read.takenAt !== takenAt) throw damagedBackup();
  });
  await fillAtOnce(db, known);
  await applyMigrations(
    db,
    database,
    [...known].filter(([id]) => !migrations.includes(id)),
  );
}

async function report(
  context: WriteContext,
  takenAt: string,
  warnings: readonly RestoreWarning[],
): Promise<void> {
  const title = `已从 ${formatInstant(takenAt)} 的备份恢复`;
  await audit(context, { action: 'restore-backup', resource: 'backup', summary: title });
  for (const { zh, permission = NO_PERMISSION, address } of warnings)
    await notify(context, await holdersOf(context, permission), {
      kind: 'operations',
      level: 'warning',
      title,
      body: zh,
      address,
    });
}

/**
 * Replaces a store that holds no records, on either engine. `open` is called twice: the whole backup is checked
 * before anything is written. The database changes in one transaction.
 */
export async function restoreBackup(
  location: StoreLocation,
  modules: readonly ServerModule[],
  open: () => Promise<AsyncIterable<Buffer>>,
  isPlanned = false,
): Promise<BackupSummary & { warnings: RestoreWarning[] }> {
  const checked = await readBackup({ modules }, await open());
  const { database, system } = await openParts(location, modules);
  try {
    return await system.write(async (transaction) => {
      const context = joined(system, transaction);
      await context.lock('migrations');
      await emptyDatabase(context, database);
      await load(context, database, await open(), checked);
      // A copy may be tried beside its original, and their cookies must not clash.
      await newStoreId(context);
      await installDefaults(context);
      const warnings = await afterRestore(context, checked, isPlanned);
      if (checked.withFiles && checked.damaged.length === 0)
        await noteOutsideBackup(context, checked.takenAt, false);
      await report(context, checked.takenAt, warnings);
      return { ...checked, warnings };
    });
  } finally {
    await database.close();
  }
}
