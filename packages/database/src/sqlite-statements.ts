import Sqlite from 'better-sqlite3';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import { ALL_COLUMNS, namedRows } from './named-rows';

const MAX_STATEMENTS = 500;
// A longer one is a bulk write, whose program takes megabytes.
const MAX_LENGTH = 8000;
// Not a pragma, which may act when it is prepared.
const REUSABLE = /^\s*(select|insert|update|delete|with|begin|commit)\b/;

function prepare(sqlite: Sqlite.Database, sql: string): SqliteStatement {
  const statement = sqlite.prepare(sql);
  if (statement.reader) statement.raw();
  // A migration changes what `*` stands for.
  const columns = statement.reader && !ALL_COLUMNS.test(sql) ? statement.columns() : undefined;
  return {
    reader: statement.reader,
    all(parameters) {
      const rows = statement.all(parameters) as unknown[][];
      return rows.length > 0 ? namedRows(columns ?? statement.columns(), rows) : [];
    },
    run: (parameters) => statement.run(parameters),
    iterate: (parameters) => sqlite.prepare(sql).iterate(parameters),
  };
}

/** A connection for Kysely, which would otherwise prepare each statement anew. */
export function reusingStatements(sqlite: Sqlite.Database): SqliteDatabase {
  const kept = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return sqlite.inTransaction;
    },
    close: () => void sqlite.close(),
    prepare(sql) {
      const statement = kept.get(sql) ?? prepare(sqlite, sql);
      if (kept.size >= MAX_STATEMENTS) kept.clear();
      if (sql.length <= MAX_LENGTH && REUSABLE.test(sql)) kept.set(sql, statement);
      return statement;
    },
  };
}

export function openForReading(file: string): SqliteDatabase {
  const sqlite = new Sqlite(file);
  sqlite.pragma('query_only = ON');
  // Each write of another connection empties it anyway.
  sqlite.pragma('cache_size = -2000');
  return reusingStatements(sqlite);
}
