/** Finds a `*` that stands for columns, unlike the one in `count(*)`. */
export const ALL_COLUMNS = /(?<!\()\*/;

// Kysely's introspection reads these under the names that the catalogs give them.
const OF_CATALOGS = [
  'dflt_value',
  'not_null',
  'has_default',
  'table_type',
  'type_schema',
  'auto_incrementing',
];
const known = new Map(OF_CATALOGS.map((name) => [name, name]));

function camelCase(column: string): string {
  const name = known.get(column) ?? column.replace(/_(.)/g, (_all, letter: string) => letter.toUpperCase());
  known.set(column, name);
  return name;
}

/** Names the cells in camelCase, in a fraction of the time that a driver takes to name them. */
export function namedRows(columns: readonly { name: string }[], rows: readonly unknown[][]): object[] {
  const names = columns.map(({ name }) => camelCase(name));
  return rows.map((cells) => {
    const row: Record<string, unknown> = {};
    names.forEach((name, at) => (row[name] = cells[at]));
    return row;
  });
}
