import { Refusal, timestamp, trustedTime } from '@qmc/server-kit';
import type { Context, Handle, Tables, WriteContext } from '@qmc/server-kit';
import type { TableOutline, TableRow } from '@qmc/spreadsheet';
import type {
  ImportCounts,
  ImportSample,
  ImportUndo,
  MissingSummary,
  RejectionReason,
  UnknownValue,
  ValueChoice,
} from '../../contract';
import type { LateCodes } from './missing-records';

/** The rows of one stored file. */
export const CHUNK_ROWS = 2000;
/** The rows of one transaction: few enough that other requests hardly wait for it. */
const BATCH_ROWS = 400;

export const NO_COUNTS: ImportCounts = { created: 0, updated: 0, unchanged: 0, rejected: 0 };

export interface ImportChoices {
  sheet?: string;
  /** The field of each column, once matched. */
  fields?: (string | null)[];
  /** Fields by header, as the command line gives them before the file is read. */
  headers?: [header: string, field: string | null][];
  /** From the command line too: the columns that fill no field are kept in the remark. */
  keepOthers?: boolean;
  /** `fields` are not what their headers suggest, and so worth remembering. */
  corrected?: boolean;
  values?: ValueChoice[];
  /** Some of these choices come from an earlier file with the same headers. */
  remembered?: boolean;
  /** By field: the record for the rows that name none. */
  preset?: Record<string, string>;
  /** The records that rows refer to are created if they are missing. */
  createMissing?: boolean;
  /** The import follows its check unasked. */
  commit?: boolean;
}

interface JsonColumns {
  choices: ImportChoices;
  /** Null until the file is parsed. Each parse has its own id, so an abandoned one cannot write over the next. */
  outline: (TableOutline & { parseId: string; samples: string[][] }) | null;
  problem: { message: string; english: string } | null;
  counts: ImportCounts;
  preview: {
    checkedAt: string;
    warnings: string[];
    samples: ImportSample[];
    missing?: MissingSummary[];
    lateCodes?: LateCodes;
    unknown?: UnknownValue[];
    reasons?: RejectionReason[];
  } | null;
  undo: ImportUndo | null;
}
const JSON_COLUMNS = ['choices', 'outline', 'problem', 'counts', 'preview', 'undo'] as const;

export type Import = Omit<Tables['recordImport'], keyof JsonColumns> & JsonColumns;

export type Matched = Pick<Import, 'outline' | 'choices'>;

export function fromRow(row: Tables['recordImport']): Import {
  const parsed = JSON_COLUMNS.map((name) => [name, JSON.parse(row[name] ?? 'null') as unknown]);
  return { ...row, ...(Object.fromEntries(parsed) as JsonColumns) };
}

function toRow(change: Partial<Import>): Partial<Tables['recordImport']> {
  const texts = JSON_COLUMNS.filter((name) => name in change).map((name) => [
    name,
    JSON.stringify(change[name]),
  ]);
  return { ...change, ...Object.fromEntries(texts) } as Partial<Tables['recordImport']>;
}

/** Finds an import, whoever has uploaded it. */
export async function findImport({ db }: Context, id: string): Promise<Import | undefined> {
  const row = await db.selectFrom('recordImport').selectAll().where('id', '=', id).executeTakeFirst();
  return row && fromRow(row);
}

/** An import belongs to its uploader. To anyone else it does not exist. */
export async function loadImport(context: Context, id: string, resource?: string): Promise<Import> {
  const found = await findImport(context, id);
  if (found?.createdBy === context.actor.id && found.resource === (resource ?? found.resource)) return found;
  throw new Refusal(404, '没有这次导入', { en: `${context.actor.login} has no import ${id}` });
}

export async function saveImport({ db }: WriteContext, id: string, change: Partial<Import>): Promise<void> {
  await db.updateTable('recordImport').set(toRow(change)).where('id', '=', id).execute();
}

export const importFiles = {
  all: (id: string): string => `imports/${id}`,
  upload: (id: string): string => `imports/${id}/upload`,
  chunk: (id: string, parseId: string, index: number): string => `imports/${id}/${parseId}/${index}.json`,
};

export function isExpired({ expiresAt }: Pick<Import, 'expiresAt'>): boolean {
  return expiresAt === null || expiresAt <= timestamp();
}

export function expired(): Refusal {
  return new Refusal(404, '上传的文件已过期，请重新上传', { en: 'The uploaded file has expired' });
}

export async function readImportFile({ files }: Handle, key: string): Promise<Buffer> {
  const content = await files.read(key);
  if (!content) throw expired();
  return content;
}

/** The parsed rows from the `start`th on, a batch at a time. Check, import and download all read these. */
export async function* batchesOf(
  handle: Handle,
  { id, rowCount, outline }: Import,
  start = 0,
  batchRows = BATCH_ROWS,
): AsyncGenerator<TableRow[]> {
  for (let index = Math.floor(start / CHUNK_ROWS); index * CHUNK_ROWS < rowCount; index += 1) {
    const rows = JSON.parse(
      (await readImportFile(handle, importFiles.chunk(id, String(outline?.parseId), index))).toString(),
    ) as TableRow[];
    for (let from = Math.max(0, start - index * CHUNK_ROWS); from < rows.length; from += batchRows)
      yield rows.slice(from, from + batchRows);
  }
}

/** Deletes all that is left of users' files once their time is up. What undoing needs is kept. */
export async function expireImports(handle: Handle): Promise<void> {
  const due = await handle.db
    .selectFrom('recordImport')
    .selectAll()
    .where('expiresAt', '<=', await trustedTime(handle))
    .execute();
  for (const { id, outline } of due.map(fromRow)) {
    await handle.files.removeAll(importFiles.all(id));
    await handle.write(async (context) => {
      await context.db.deleteFrom('importRejection').where('importId', '=', id).execute();
      await saveImport(context, id, {
        expiresAt: null,
        preview: null,
        outline: outline && { ...outline, samples: [], remarks: [] },
      });
    });
  }
}
