import { cp, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { snapshotPostgres } from './postgres-snapshot';

const DATABASE = 'qmc.sqlite';

/** SQLite's own backup, which a server that has either file open takes as one transaction. */
async function copyDatabase(from, to) {
  const source = new Sqlite(join(from, DATABASE));
  const copy = () => source.backup(join(to, DATABASE), { progress: () => 2 ** 30 });
  // It copies nothing, and does not fail, while another connection holds the lock.
  while ((await copy()).totalPages === 0);
  source.close();
}

async function filesIn(folder) {
  const paths = await readdir(folder, { recursive: true });
  return new Set(paths.filter((path) => !path.startsWith(DATABASE)));
}

/** By name alone, as a stored file never changes. The secret key is none, and may have been made anew. */
async function copyFiles(from, wanted, to) {
  await rm(join(to, 'secret.key'), { force: true });
  const present = await filesIn(to);
  for (const path of present)
    if (!wanted.has(path)) await rm(join(to, path), { recursive: true, force: true });
  for (const path of wanted)
    if (!present.has(path)) await cp(join(from, path), join(to, path), { recursive: true, force: false });
}

/** Copies a store on SQLite, which may be in use, to a new folder. */
export async function copyStore(from, to) {
  await cp(from, to, { recursive: true, filter: (path) => !path.includes(DATABASE) });
  await copyDatabase(from, to);
}

/** Notes how a store stands, so that it can be put back beneath its running server. */
export async function takeSnapshot({ dataDir, databaseUrl }) {
  const folder = await mkdtemp(join(tmpdir(), 'qmc-test-'));
  const files = await filesIn(dataDir);
  await (databaseUrl ? cp(dataDir, folder, { recursive: true }) : copyStore(dataDir, folder));
  const postgres = databaseUrl && (await snapshotPostgres(databaseUrl));
  return {
    /** Whether `restore` can undo what has happened. */
    isRestorable: async () => !postgres || postgres.hasSameSchema(),
    async restore() {
      await (postgres ? postgres.restore() : copyDatabase(folder, dataDir));
      await copyFiles(folder, files, dataDir);
    },
    async remove() {
      if (postgres) await postgres.close();
      await rm(folder, { recursive: true });
    },
  };
}
