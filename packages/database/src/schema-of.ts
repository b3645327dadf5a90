import { sql } from 'kysely';
import type { TableShape } from './bulk';
import { appliedMigrations, applyMigrations } from './migrate';
import type { Migration } from './migrate';
import { openSqlite } from './sqlite';

/**
 * The tables that some of the known migrations make, in that order. They are run in memory to find out, since
 * a real database may also hold other programs' tables.
 */
export async function schemaOf(
  known: ReadonlyMap<string, Migration>,
  ids: readonly string[],
): Promise<TableShape[]> {
  const scratch = await openSqlite(':memory:');
  try {
    return await scratch.write(async (db) => {
      await appliedMigrations(db, known);
      await applyMigrations(
        db,
        scratch,
        [...known].filter(([id]) => ids.includes(id)),
      );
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
