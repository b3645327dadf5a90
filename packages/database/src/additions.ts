import { sql } from 'kysely';
import type { ColumnDataType, ColumnDefinitionBuilder, Expression } from 'kysely';
import type { Database, Db } from './database';
import { recordTable } from './migration';
import type { Additions, Column, CompatibleMigration, NewTable } from './migration';

type Engine = Pick<Database, 'sortableText'>;

const NAME = /^[a-z][A-Za-z\d]{0,49}$/;

function faultOf({ adds, fills = {}, ...rest }: CompatibleMigration): string | undefined {
  const { tables = {}, columns = {}, indexes = {}, ...unknown } = adds;
  const [other] = [...Object.keys(unknown), ...Object.keys(rest).filter((key) => key !== 'name')];
  if (other) return `has \`${other}\`, which may break the program before it; use \`up\` alone`;
  const allColumns = [...Object.values(columns), ...Object.values(tables).map((table) => table.columns)];
  const names = [tables, columns, indexes, ...allColumns].flatMap((named) => Object.keys(named));
  const badName = names.find((name) => !NAME.test(name));
  if (badName !== undefined) return `names ${JSON.stringify(badName)}, which is not in camelCase`;
  for (const [table, values] of Object.entries(fills))
    for (const column of Object.keys(values))
      if (typeof columns[table]?.[column] !== 'string')
        return `fills ${table}.${column}, which it does not add as a column without a default`;
  return undefined;
}

export function checkCompatible(id: string, migration: CompatibleMigration): void {
  const fault = faultOf(migration);
  if (fault) throw new Error(`The migration ${id} ${fault}`);
}

function definitionOf(
  { sortableText }: Engine,
  column: Column,
  isRequired = false,
): [ColumnDataType | Expression<unknown>, (built: ColumnDefinitionBuilder) => ColumnDefinitionBuilder] {
  const type = typeof column === 'string' ? column : column.type;
  return [
    type === 'sortableText' ? sortableText : type,
    (built) => {
      if (typeof column !== 'string') return built.notNull().defaultTo(sql.lit(column.default));
      return isRequired ? built.notNull() : built;
    },
  ];
}

async function createTable(db: Db, engine: Engine, name: string, table: NewTable): Promise<void> {
  const { columns, key, required = [], unique = [] } = table;
  let built = key ? db.schema.createTable(name) : recordTable(db, engine.sortableText, name);
  for (const [column, type] of Object.entries(columns)) {
    const isRequired = [...required, ...(key ?? [])].includes(column);
    built = built.addColumn(column, ...definitionOf(engine, type, isRequired));
  }
  if (key) built = built.addPrimaryKeyConstraint(`${name}Key`, key as never);
  for (const set of unique) built = built.addUniqueConstraint([name, 'by', ...set].join('_'), set as never);
  await built.execute();
}

/** Neither engine touches a row for these, so they take an instant at any size. Indexes come later. */
export async function addTablesAndColumns(db: Db, engine: Engine, adds: Additions): Promise<void> {
  for (const [name, table] of Object.entries(adds.tables ?? {})) await createTable(db, engine, name, table);
  for (const [table, columns] of Object.entries(adds.columns ?? {})) {
    for (const [name, column] of Object.entries(columns))
      await db.schema
        .alterTable(table)
        .addColumn(name, ...definitionOf(engine, column))
        .execute();
    await sql`select id, version, deleted_at from ${sql.table(table)} limit 0`
      .execute(db)
      .catch((cause: unknown) => {
        throw new Error(
          `${table} is no record table, and an older program may write its rows anew without the added columns; add a table beside it`,
          { cause },
        );
      });
  }
}

export function indexesOf({ indexes = {} }: Additions): [table: string, columns: readonly string[]][] {
  return Object.entries(indexes).flatMap(([table, sets]) =>
    sets.map((set): [string, typeof set] => [table, set]),
  );
}
