import { sql } from 'kysely';
import type pg from 'pg';
import { SNAPSHOT_BATCH_CHARACTERS, SNAPSHOT_BATCH_ROWS } from './bulk';
import type { Bulk, Cell, TableShape } from './bulk';
import type { SurvivingPool } from './lost-connection';

async function* batchesOf(client: pg.PoolClient, { name, columns }: TableShape): AsyncGenerator<Cell[][]> {
  await client.query(`declare dump no scroll cursor for select "${columns.join('", "')}" from "${name}"`);
  // A cursor counts rows, so the longest decides how many make a batch.
  const length = columns.map((column) => `coalesce(octet_length("${column}"::text), 0)`).join(' + ');
  const sizes = await client.query<{ longest: number | null }>(
    `select max(${length}) as longest from "${name}"`,
  );
  const count = Math.min(
    SNAPSHOT_BATCH_ROWS,
    Math.ceil(SNAPSHOT_BATCH_CHARACTERS / (sizes.rows[0]?.longest ?? 1)),
  );
  const next = { text: `fetch ${count} from dump`, rowMode: 'array' } as const;
  for (;;) {
    const { rows } = await client.query<Cell[]>(next);
    if (rows.length === 0) break;
    yield rows;
  }
  await client.query('close dump');
}

export function postgresBulk(pool: SurvivingPool): Bulk {
  return {
    packed: (cells) => sql`coalesce(json_agg(json_build_array(${sql.join(cells)}))::text, '[]')`,
    async snapshot(work) {
      const client = await pool.connect();
      try {
        await client.query('begin isolation level repeatable read read only');
        return await work((table) => batchesOf(client, table));
      } finally {
        // Closing the connection ends the transaction, in whatever state it is.
        client.release(true);
      }
    },
    // Only a superuser may turn the checks off, but an owner may take them away and put them back.
    async inAnyOrder(db, tables, work) {
      const { rows: keys } = await sql<{ owner: string; name: string; definition: string }>`
        select conrelid::regclass::text as owner, quote_ident(conname) as name, pg_get_constraintdef(oid) as definition
        from pg_constraint
        where contype = 'f' and conrelid in (select to_regclass(quote_ident(name)) from unnest(${tables}::text[]) name)
      `.execute(db);
      for (const { owner, name } of keys)
        await sql.raw(`alter table ${owner} drop constraint ${name}`).execute(db);
      await work();
      for (const name of tables) await sql`analyze ${sql.table(name)}`.execute(db);
      for (const { owner, name, definition } of keys)
        await sql.raw(`alter table ${owner} add constraint ${name} ${definition}`).execute(db);
    },
    async dropTables(db, tables) {
      if (tables.length > 0)
        await sql`drop table ${sql.join(tables.map((name) => sql.table(name)))}`.execute(db);
    },
  };
}
