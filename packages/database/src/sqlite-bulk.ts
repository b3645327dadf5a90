import { setImmediate as nextTurn } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { SNAPSHOT_BATCH_CHARACTERS, SNAPSHOT_BATCH_ROWS } from './bulk';
import type { Bulk, Cell, TableShape } from './bulk';

async function* batchesOf(reader: Sqlite.Database, { name, columns }: TableShape): AsyncGenerator<Cell[][]> {
  const query = reader.prepare<[], Cell[]>(`select "${columns.join('", "')}" from "${name}"`).raw();
  let batch: Cell[][] = [];
  let characters = 0;
  for (const row of query.iterate()) {
    for (const cell of row) if (typeof cell === 'string') characters += cell.length;
    if (batch.push(row) < SNAPSHOT_BATCH_ROWS && characters < SNAPSHOT_BATCH_CHARACTERS) continue;
    yield batch;
    [batch, characters] = [[], 0];
    await nextTurn();
  }
  if (batch.length > 0) yield batch;
}

// It lasts until the transaction ends.
const DEFER = sql`pragma defer_foreign_keys = on`;

export function sqliteBulk(file: string): Bulk {
  return {
    packed: (cells) => sql`json_group_array(json_array(${sql.join(cells)}))`,
    async snapshot(work) {
      const reader = new Sqlite(file, { readonly: true });
      try {
        // The first read fixes the moment.
        reader.exec('begin; select count(*) from sqlite_master');
        return await work((table) => batchesOf(reader, table));
      } finally {
        reader.close();
      }
    },
    async inAnyOrder(db, _tables, work) {
      await DEFER.execute(db);
      await work();
    },
    async dropTables(db, tables) {
      await DEFER.execute(db);
      // A drop deletes the rows, which fails once a table that refers to them is gone.
      for (const name of tables) await sql`delete from ${sql.table(name)}`.execute(db);
      for (const name of tables.toReversed()) await db.schema.dropTable(name).execute();
    },
  };
}
