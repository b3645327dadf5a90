import { stat } from 'node:fs/promises';
import { sql } from 'kysely';
import type pg from 'pg';
import type { Db } from './database';

export interface DatabaseUsage {
  engine: 'SQLite' | 'PostgreSQL';
  version: string;
  bytes: number;
  /** Of all clients to this database, and the server's limit for all its databases. SQLite has none. */
  connections: { open: number; limit: number } | null;
  /** This process's share of them, and how many of its queries wait for one. */
  pool: { busy: number; idle: number; waiting: number } | null;
}

export async function sqliteUsage(db: Db, file: string): Promise<DatabaseUsage> {
  const { version } = await db
    .selectNoFrom(sql<string>`sqlite_version()`.as('version'))
    .executeTakeFirstOrThrow();
  const [main, log] = await Promise.all([stat(file), stat(`${file}-wal`).catch(() => undefined)]);
  return { engine: 'SQLite', version, bytes: main.size + (log?.size ?? 0), connections: null, pool: null };
}

export async function postgresUsage(
  db: Db,
  { totalCount, idleCount, waitingCount }: pg.Pool,
): Promise<DatabaseUsage> {
  const { version, bytes, ...connections } = await db
    .selectNoFrom([
      sql<string>`split_part(current_setting('server_version'), ' ', 1)`.as('version'),
      sql<number>`pg_database_size(current_database())`.as('bytes'),
      sql<number>`(select count(*) from pg_stat_activity where datname = current_database())`.as('open'),
      sql<number>`current_setting('max_connections')::integer`.as('limit'),
    ])
    .executeTakeFirstOrThrow();
  const pool = { busy: totalCount - idleCount, idle: idleCount, waiting: waitingCount };
  return { engine: 'PostgreSQL', version, bytes, connections, pool };
}
