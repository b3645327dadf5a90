import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { TableShape } from './bulk';
import { applyMigrations, createMigrationTables } from './migrate';
import type { Entry } from './migrate';
import { isCompatible } from './migration';
import type { Migrations } from './migration';
import { openSqlite } from './sqlite';

async function tablesMadeBy(chosen: readonly Entry[]): Promise<TableShape[]> {
  const scratch = await openSqlite(':memory:');
  try {
    return await scratch.write(async (db) => {
      await createMigrationTables(db);
      await applyMigrations(db, scratch, chosen);
      // A store has this table only from its first compatible migration on.
      if (!chosen.some(([, migration]) => isCompatible(migration)))
        await db.schema.dropTable('schemaAddition').execute();
      const { rows } = await sql<{ name: string; columns: string }>`
        select name, (select json_group_array(name) from pragma_table_info(made.name)) as columns
        from sqlite_master made where type = 'table' and name not like 'sqlite%' order by rowid
      `.execute(db);
      return rows.map(({ name, columns }) => ({ name, columns: JSON.parse(columns) as string[] }));
    });
  } finally {
    await scratch.close();
  }
}

// Finding out takes a tenth of a second, and each backup and each step of a restore asks the same.
let last: { chosen: readonly Entry[]; tables: readonly TableShape[] } | undefined;

/**
 * The tables that some of the known migrations make, in that order. They are run in memory to find out, since
 * a real database may also hold other programs' tables.
 */
export async function schemaOf(known: Migrations, ids: readonly string[]): Promise<readonly TableShape[]> {
  const chosen = [...known].filter(([id]) => ids.includes(id));
  if (!last || !isDeepStrictEqual(last.chosen, chosen)) last = { chosen, tables: await tablesMadeBy(chosen) };
  return last.tables;
}
