import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { schemaOf } from '@qmc/database';
import type { Cell, Migrations, TableShape } from '@qmc/database';
import { Refusal } from '@qmc/server-kit';
import type { Catalog } from '@qmc/server-kit';
import * as z from 'zod/mini';
import { damagedBackup, MAX_PART_BYTES, notABackup, parseJson, readArchive } from './archive-reader';
import { FILE_FOLDERS, FORMAT, headerSchema, migrationsFor } from './format';
import type { BackupSummary, Header } from './format';

/** Is given a backup's content before its checksum is known to hold. */
export interface BackupVisitor {
  rows?(table: TableShape, rows: Cell[][]): Promise<void>;
  file?(key: string, content: AsyncIterable<Buffer>): Promise<void>;
}

export interface CheckedBackup extends BackupSummary {
  migrations: string[];
  additions: Header['additions'];
}

function tooNew(what: string): Refusal {
  return new Refusal(422, '这份备份来自更新版本的系统，请先升级', {
    en: `This backup was written by a newer qmc (${what}); upgrade the program`,
  });
}

async function readHeader(catalog: Pick<Catalog, 'modules'>, content: Buffer): Promise<Header> {
  const json = parseJson(content);
  const format = z.object({ format: z.int() }).safeParse(json).data?.format ?? FORMAT;
  if (format > FORMAT) throw tooNew(`format ${format}`);
  const header = headerSchema.safeParse(json).data;
  if (!header) throw damagedBackup();
  let known: Migrations;
  try {
    known = migrationsFor(catalog, header);
  } catch {
    throw damagedBackup();
  }
  const unknown = header.migrations.find((id) => !known.has(id));
  if (unknown !== undefined) throw tooNew(`migration ${unknown}`);
  // The names go into statements, so only those that the migrations themselves make will do.
  const schema = await schemaOf(known, header.migrations).catch(() => []);
  // Columns stand in the order of their migrations, which two programs may take differently.
  const shapeOf = ({ name, columns }: TableShape): string => JSON.stringify([name, columns.toSorted()]);
  const made = new Set(schema.map(shapeOf));
  if (!header.tables.every((table) => made.has(shapeOf(table)))) throw damagedBackup();
  return header;
}

const isCell = (value: unknown): boolean =>
  value === null || typeof value === 'string' || typeof value === 'number';

async function readRows({ columns }: TableShape, part: Buffer): Promise<Cell[][]> {
  const text = await promisify(gunzip)(part, { maxOutputLength: MAX_PART_BYTES }).catch(() => undefined);
  const rows = text && parseJson(text);
  const fits = (row: unknown): boolean =>
    Array.isArray(row) && row.length === columns.length && row.every(isCell);
  if (!Array.isArray(rows) || !rows.every(fits)) throw damagedBackup();
  return rows as Cell[][];
}

function isFileKey(parts: readonly string[]): boolean {
  return (
    parts.length > 1 &&
    FILE_FOLDERS.includes(parts[0] ?? '') &&
    !parts.some((part) => /^\.*$|[\\\0]/.test(part))
  );
}

async function skip(_key: string, content: AsyncIterable<Buffer>): Promise<void> {
  const chunks = content[Symbol.asyncIterator]();
  while (!(await chunks.next()).done);
}

/** Reads a backup to its end. It refuses one that this program could not restore whole. */
export async function readBackup(
  catalog: Pick<Catalog, 'modules'>,
  source: AsyncIterable<Buffer>,
  visitor: BackupVisitor = {},
): Promise<CheckedBackup> {
  let header: Header | undefined;
  const counts = { rows: 0, files: 0 };
  const end = await readArchive(source, async (entry) => {
    if (!header) {
      header = await readHeader(catalog, await entry.whole());
      return;
    }
    const [kind, ...path] = entry.name.split('/');
    const table = kind === 'tables' && header.tables.find(({ name }) => name === path[0]);
    if (table) {
      const rows = await readRows(table, await entry.whole());
      await visitor.rows?.(table, rows);
      counts.rows += rows.length;
    } else if (kind === 'files' && isFileKey(path)) {
      await (visitor.file ?? skip)(path.join('/'), entry.content);
      counts.files += 1;
    } else throw damagedBackup();
  });
  if (!header) throw notABackup();
  const { takenAt, withFiles, migrations, additions } = header;
  return { takenAt, withFiles, migrations, additions, ...counts, ...end };
}

/** The id of the store that a backup is of, from its first entry alone. Undefined if it is no backup. */
export async function storeOfBackup(source: AsyncIterable<Buffer>): Promise<string | undefined> {
  let store: string | undefined;
  const enough = new Error('Only the header is wanted');
  await readArchive(source, async (entry) => {
    store = z.pick(headerSchema, { store: true }).safeParse(parseJson(await entry.whole())).data?.store;
    throw enough;
  }).catch((error: unknown) => {
    if (error !== enough && !(error instanceof Refusal)) throw error;
  });
  return store;
}
