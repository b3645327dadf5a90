import { createHash } from 'node:crypto';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import type { SurvivingPool } from './lost-connection';
import { ALL_COLUMNS, namedRows } from './named-rows';

// Each connection keeps those that it has run, at some tens of kB in the database's memory.
const MAX_STATEMENTS = 300;
const MAX_LENGTH = 8000;
const REUSABLE = /^\s*(select|insert|update|delete|with)\b/;

function reusing(client: pg.PoolClient): PostgresPoolClient {
  const names = new Map<string, string>();
  const nameOf = (text: string): string | undefined => {
    const fits = names.size < MAX_STATEMENTS && text.length <= MAX_LENGTH;
    // A prepared statement fails once a migration has changed what its `*` stands for.
    if (!names.has(text) && fits && REUSABLE.test(text) && !ALL_COLUMNS.test(text))
      // Named after its text, so that no pooler can make one statement run as another.
      names.set(text, createHash('sha256').update(text).digest('base64url'));
    return names.get(text);
  };
  const query = async (text: string, values: unknown[]): Promise<object> => {
    const result = await client.query<unknown[]>({ name: nameOf(text), text, values, rowMode: 'array' });
    return {
      command: result.command,
      rowCount: result.rowCount,
      rows: namedRows(result.fields, result.rows),
    };
  };
  return { query, release: (discard?: boolean) => client.release(discard) } as PostgresPoolClient;
}

/** A pool for Kysely, with which the database would otherwise parse and plan each statement anew. */
export function reusingStatements(pool: SurvivingPool): PostgresPool {
  const known = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  return {
    async connect() {
      const client = await pool.connect();
      const connection = known.get(client) ?? reusing(client);
      known.set(client, connection);
      return connection;
    },
    end: () => pool.end(),
  };
}
