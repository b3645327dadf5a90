/** Finds a `*` that stands for columns, unlike the one in `count(*)`. */
export const ALL_COLUMNS = /(?<!\()\*/;

const known = new Map<string, string>();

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
