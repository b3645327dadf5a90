import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Database, Db } from './database';
import { survivingPool } from './lost-connection';
import { postgresBulk } from './postgres-bulk';
import { buildIndex, givingWay } from './postgres-online';
import { postgresSideIndex } from './postgres-side-index';
import { reusingStatements } from './postgres-statements';
import { watchQueries } from './query-watch';
import { PostgresCompiler } from './snake-case';
import { postgresUsage } from './usage';

const CONNECT_TIMEOUT_MS = 10_000;

export async function openPostgres(url: string): Promise<Database> {
  const types = new pg.TypeOverrides();
  // Counts and sums would otherwise arrive as strings.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
  });
  const connections = survivingPool(pool);
  const dialect = new PostgresDialect({ pool: reusingStatements(connections) });
  dialect.createQueryCompiler = () => new PostgresCompiler();

  const queries = watchQueries();
  const db: Db = new Kysely({ log: queries.log, dialect });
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
      db.transaction().execute((transaction) => {
        const held = new Set<string>();
        return work(transaction, async (name, mode = 'exclusive') => {
          if (held.has(`${mode} ${name}`)) return;
          const take = sql.raw(mode === 'shared' ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock');
          await sql`select ${take}(hashtextextended(${name}, 0))`.execute(transaction);
          held.add(`${mode} ${name}`);
        });
      }),
    givingWay,
    buildIndex: (table, columns) => buildIndex(db, table, columns),
    sortableText: sql`text collate "C"`,
    bulk: postgresBulk(connections),
    sideIndex: postgresSideIndex,
    queries,
    usage: () => postgresUsage(db, pool),
    close: () => db.destroy(),
  };
}
