import Sqlite from 'better-sqlite3';

// npm 12 runs a dependency's install script only if package.json allows it. Earlier ones ignore that field.
const REBUILD =
  'npm pkg set allowScripts.better-sqlite3=true --json && npm rebuild better-sqlite3 --ignore-scripts=false';

/** An install can succeed without SQLite's native part, and a change of Node leaves one that does not fit. */
export function assertSqliteBinding(): void {
  try {
    new Sqlite(':memory:').close();
  } catch (error) {
    const { message } = error as Error;
    const problem = message.startsWith('Could not locate the bindings file')
      ? 'is not built'
      : `does not load in Node ${process.versions.node} (${message.replace(/\s+/g, ' ')})`;
    throw new Error(
      `SQLite's binding ${problem}. In a checkout, run npm run build; in the folder where qmc is installed, run: ${REBUILD}`,
      { cause: error },
    );
  }
}
