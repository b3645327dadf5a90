import { CamelCasePlugin, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Database, Db } from './database';

const CONNECT_TIMEOUT_MS = 10_000;

export async function openPostgres(url: string): Promise<Database> {
  const types = new pg.TypeOverrides();
  // Counts and sums would otherwise arrive as strings.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A lost connection fails its query and is replaced. Unheard, the event would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));

  const db: Db = new Kysely({ dialect: new PostgresDialect({ pool }), plugins: [new CamelCasePlugin()] });
  try {
    const { rows } = await sql<{ serverEncoding: string }>`show server_encoding`.execute(db);
    const encoding = rows[0]?.serverEncoding;
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${String(encoding)}, and UTF8 is needed`);
  } catch (error) {
    await db.destroy();
    throw error;
  }

  return {
    read: db,
    write: (work) =>
      db.transaction().execute((transaction) =>
        work(transaction, async (name, mode) => {
          const take = sql.raw(mode === 'shared' ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock');
          await sql`select ${take}(hashtextextended(${name}, 0))`.execute(transaction);
        }),
      ),
    sortableText: sql`text collate "C"`,
    close: () => db.destroy(),
  };
}
