import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { isCompatible, schemaOf } from '@qmc/database';
import type { Cell, Migrations, TableShape } from '@qmc/database';
import { holdingFiles, keyOf, migrationsOf, registered, timestamp } from '@qmc/server-kit';
import type { Catalog, FileStore, Handle, Snapshot } from '@qmc/server-kit';
import { addJson, writeArchive } from './archive-writer';
import type { AddEntry, Sink } from './archive-writer';
import { FILE_FOLDERS, FORMAT, HEADER, migrationsFor } from './format';
import type { BackupSummary, Header } from './format';
import { transientTables } from './transient-tables';

const PART_CHARACTERS = 1_000_000;

async function* rowsIn(rowsOf: Snapshot, name: string, ...columns: string[]): AsyncGenerator<Cell[]> {
  for await (const batch of rowsOf({ name, columns })) yield* batch;
}

async function additionsIn(
  rowsOf: Snapshot,
  applied: readonly string[],
  known: Migrations,
): Promise<Header['additions']> {
  // Such a store, as it is backed up before its upgrade, has no table of them.
  if (applied.map((id) => known.get(id)).every((each) => each && !isCompatible(each))) return [];
  const additions: [string, string][] = [];
  for await (const [position, id, adds] of rowsIn(rowsOf, 'schema_addition', 'position', 'id', 'adds'))
    additions[Number(position)] = [String(id), String(adds)];
  return additions;
}

/** Returns the number of rows. */
async function addTable(add: AddEntry, rowsOf: Snapshot, { name, columns }: TableShape): Promise<number> {
  let lines: string[] = [];
  let characters = 0;
  let rows = 0;
  const flush = async (): Promise<void> => {
    const content = await promisify(gzip)(`[\n${lines.join(',\n')}\n]\n`, { level: 3 });
    await add(`tables/${name}/${rows}.json.gz`, content.length, [content]);
    rows += lines.length;
    [lines, characters] = [[], 0];
  };
  for await (const row of rowsIn(rowsOf, name, ...columns)) {
    const line = JSON.stringify(row);
    lines.push(line);
    characters += line.length;
    if (characters >= PART_CHARACTERS) await flush();
  }
  if (lines.length > 0) await flush();
  return rows;
}

interface NamedFiles {
  /** Those that must be there, each with its SHA-256 if that is known. */
  needed: Map<string, Cell | undefined>;
  imports: Set<Cell | undefined>;
}

async function namedFiles(rowsOf: Snapshot, catalog: Catalog): Promise<NamedFiles> {
  const named: NamedFiles = { needed: new Map(), imports: new Set() };
  for await (const [name, sha256] of rowsIn(rowsOf, 'upload', 'name', 'sha256'))
    named.needed.set(keyOf({ name: String(name) }), sha256);
  for (const neededFiles of registered(catalog, 'neededFiles'))
    for await (const key of neededFiles(rowsOf)) named.needed.set(key, null);
  for await (const [id, expiresAt] of rowsIn(rowsOf, 'record_import', 'id', 'expires_at'))
    if (expiresAt !== null) named.imports.add(id);
  return named;
}

async function addFiles(
  add: AddEntry,
  files: FileStore,
  { needed, imports }: NamedFiles,
): Promise<Pick<BackupSummary, 'files' | 'damaged'>> {
  const unseen = new Map(needed);
  let count = 0;
  for (const folder of FILE_FOLDERS) {
    for await (const { key, bytes } of files.list(folder)) {
      // What came after the snapshot would never be removed from a restored store.
      if (folder === 'uploads' ? !needed.has(key) : folder === 'imports' && !imports.has(key.split('/')[1]))
        continue;
      const stream = await files.readStream(key);
      if (!stream) continue;
      const hash = createHash('sha256');
      const hashed = stream.map((chunk: Buffer) => (hash.update(chunk), chunk));
      await add(`files/${key}`, bytes, hashed).finally(() => stream.destroy());
      if ([null, hash.digest('hex')].some((good) => good === unseen.get(key))) unseen.delete(key);
      count += 1;
    }
  }
  return { files: count, damaged: [...unseen.keys()] };
}

async function write(handle: Handle, sink: Sink, withFiles: boolean): Promise<BackupSummary> {
  const { catalog } = handle;
  const summary: BackupSummary = {
    takenAt: timestamp(),
    withFiles,
    bytes: 0,
    rows: 0,
    files: 0,
    damaged: [],
  };
  summary.bytes = await writeArchive(sink, async (add) => {
    const named = await handle.snapshot(async (rowsOf) => {
      const migrations: string[] = [];
      for await (const [id] of rowsIn(rowsOf, 'schema_migration', 'id')) migrations.push(String(id));
      const additions = await additionsIn(rowsOf, migrations, migrationsOf(catalog.modules));
      const known = migrationsFor(catalog, { additions });
      if (migrations.some((id) => !known.has(id)))
        throw new Error('A newer qmc has migrated this store, so only that one can back it up');
      const transient = transientTables(catalog);
      const tables = (await schemaOf(known, migrations)).filter(({ name }) => !transient.includes(name));
      let store: string | undefined;
      for await (const [name, value] of rowsIn(rowsOf, 'store_setting', 'name', 'value'))
        if (name === 'id') store = String(value);
      const header: Header = {
        format: FORMAT,
        store,
        takenAt: summary.takenAt,
        withFiles,
        migrations,
        additions,
        tables,
      };
      await addJson(add, HEADER, header);
      for (const table of tables) summary.rows += await addTable(add, rowsOf, table);
      return withFiles && namedFiles(rowsOf, catalog);
    });
    if (named) Object.assign(summary, await addFiles(add, handle.files, named));
    return { damaged: summary.damaged };
  });
  return summary;
}

/** The database as of one moment, with the files that it names, while others go on writing. */
export function writeBackup(handle: Handle, sink: Sink): Promise<BackupSummary> {
  return holdingFiles(handle, () => write(handle, sink, true));
}

/** The database alone. It writes nothing there, so it also works on a store that has yet to be migrated. */
export function writeDatabaseBackup(handle: Handle, sink: Sink): Promise<BackupSummary> {
  return write(handle, sink, false);
}
