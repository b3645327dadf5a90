import type Sqlite from 'better-sqlite3';
import type { SqliteDatabase, SqliteStatement } from 'kysely';

const MAX_STATEMENTS = 500;
// A longer one is a bulk write, whose program takes megabytes.
const MAX_LENGTH = 8000;
// Not a pragma, which may act when it is prepared.
const REUSABLE = /^\s*(select|insert|update|delete|with|begin|commit)\b/;

/** Names the cells here, in a fraction of the time that the driver takes to. */
function rowsOf(statement: Sqlite.Statement, parameters: readonly unknown[]): object[] {
  const rows = statement.all(parameters) as unknown[][];
  // Asked each time, as a migration changes what `*` stands for.
  const columns = rows.length > 0 ? statement.columns() : [];
  return rows.map((cells) => {
    const row: Record<string, unknown> = {};
    columns.forEach(({ name }, at) => (row[name] = cells[at]));
    return row;
  });
}

function prepare(sqlite: Sqlite.Database, sql: string): SqliteStatement {
  const statement = sqlite.prepare(sql);
  if (statement.reader) statement.raw();
  return {
    reader: statement.reader,
    all: (parameters) => rowsOf(statement, parameters),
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
