import * as z from 'zod/mini';
import { changeSchema } from './detail-api';
import type { FieldOfType } from './fields';
import type { RecordType } from './record';
import { idSchema } from './record-schemas';
import { recordVerb } from './record-verb';
import type { RecordCall } from './record-verb';
import { fileSchema } from './uploaded-file';
import type { UploadedFile } from './uploaded-file';

export const MAX_IMPORT_BYTES = 50 * 2 ** 20;
export const IMPORT_KEPT_DAYS = 7;

/** The column in which an export carries each record's id. */
export const ID_COLUMN = { field: 'id', label: '系统编号' };
/** The record's version when it was exported, by which an import tells the user's changes from stale cells. */
export const VERSION_COLUMN = { field: 'version', label: '导出时的版本' };
/** What an export holds beside the fields, in this order. */
export const OWN_COLUMNS = [ID_COLUMN, VERSION_COLUMN];

/** The two columns that the workbook of rejected rows adds. They are skipped without a word. */
export const REJECTION_HEADERS = ['未导入原因', '原行号'];

type NamedReference = [name: string, field: FieldOfType<'reference'>];

export function importedReferences(type: RecordType): NamedReference[] {
  return Object.entries(type.fields).filter(
    (entry): entry is NamedReference => entry[1].type === 'reference' && entry[1].imported !== undefined,
  );
}

/** The fields that can be set for a whole file. */
export function presetFields(type: RecordType): NamedReference[] {
  return importedReferences(type).filter(([, field]) => field.imported?.preset);
}

const text = z.nullable(z.string());

const rejectionSchema = z.object({ row: z.int(), title: text, column: text, message: z.string() });
/** `row` is the sheet's, from 1. `column` is the header of the first cell at fault. */
export type Rejection = z.output<typeof rejectionSchema>;

const countsSchema = z.object({ created: z.int(), updated: z.int(), unchanged: z.int(), rejected: z.int() });
export type ImportCounts = z.output<typeof countsSchema>;

const sampleSchema = z.object({
  row: z.int(),
  outcome: z.enum(['created', 'updated', 'unchanged']),
  title: z.string(),
  changes: z.array(changeSchema),
});
export type ImportSample = z.output<typeof sampleSchema>;

const columnSchema = z.object({
  letter: z.string(),
  header: z.string(),
  /** The field that it fills, or null if it is skipped. */
  field: text,
  samples: z.array(z.string()),
});
export type ImportColumn = z.output<typeof columnSchema>;

const missingSchema = z.object({
  resource: z.string(),
  label: z.string(),
  /** As of the preview. */
  count: z.int(),
  /** The first twenty. */
  titles: z.array(z.string()),
  /** The uploader may add such records. */
  allowed: z.boolean(),
  created: z.int(),
});
/** The records of one type that rows refer to, and that do not exist. */
export type MissingSummary = z.output<typeof missingSchema>;

const undoSchema = z.object({
  removed: z.int(),
  reverted: z.int(),
  kept: z.int(),
  /** The first thousand of the records that were left as they are. */
  keptRows: z.array(z.object({ row: z.int(), title: z.string(), message: z.string() })),
});
export type ImportUndo = z.output<typeof undoSchema>;

const summarySchema = z.object({
  id: z.string(),
  fileName: z.string(),
  createdAt: z.string(),
  state: z.enum(['checking', 'refused', 'ready', 'writing', 'done', 'undoing', 'undone']),
  /** Why the work of an unfinished state is not moving: its server went away, or it failed. */
  halted: z.nullable(z.enum(['interrupted', 'failed'])),
  /** A server has taken the latest work up again after a crash. */
  resumed: z.boolean(),
  /** Why the file was refused, or cannot be imported with its columns as they are matched. */
  problem: text,
  rowCount: z.int(),
  rowsDone: z.int(),
  /** What would happen while `ready`; afterwards, what has. */
  counts: countsSchema,
  /** When the uploaded rows, and with them the rejected ones, are deleted. Null once they are. */
  expiresAt: text,
});
export type ImportSummary = z.output<typeof summarySchema>;

const detailSchema = z.extend(summarySchema, {
  sheet: text,
  sheets: z.array(z.string()),
  columns: z.array(columnSchema),
  /** By field: the id of the record for the rows that name none. */
  preset: z.record(z.string(), z.string()),
  createMissing: z.boolean(),
  missing: z.array(missingSchema),
  warnings: z.array(z.string()),
  /** The first hundred rows of each outcome. */
  samples: z.array(sampleSchema),
  rejected: z.array(rejectionSchema),
  undo: z.nullable(undoSchema),
});
export type ImportDetail = z.output<typeof detailSchema>;

type Flag = 'true' | 'false';
type OnImport<More = object> = RecordCall<{ id: string } & More, ImportDetail>;

export interface ImportApi {
  template: RecordCall<object, unknown>;
  /** Also takes each preset as a part of its field's name. */
  import: RecordCall<{ file: UploadedFile; commit?: Flag; createMissing?: Flag }, ImportDetail>;
  selectImports: RecordCall<object, ImportSummary[]>;
  importDetail: OnImport;
  checkImport: OnImport<{
    sheet?: string;
    fields?: (string | null)[];
    preset?: Record<string, string>;
    createMissing?: boolean;
  }>;
  commitImport: OnImport;
  undoImport: OnImport;
  rejectedRows: RecordCall<{ id: string }, unknown>;
}

export function importApi(type: RecordType): ImportApi {
  const verb = (name: string, summary: string): ReturnType<typeof recordVerb> => ({
    ...recordVerb(type, name, 'import', summary),
    resource: 'import',
  });
  const nothing = z.strictObject({});
  const byId = z.strictObject({ id: idSchema });
  const onImport = { input: byId, output: detailSchema };
  const target = z.nullable(z.enum([ID_COLUMN.field, VERSION_COLUMN.field, ...Object.keys(type.fields)]));
  const flag = z.optional(z.enum(['true', 'false']));
  const idOrTitle = z.string().check(z.minLength(1), z.maxLength(300));
  const presets = Object.fromEntries(presetFields(type).map(([name]) => [name, z.optional(idOrTitle)]));
  return {
    template: { ...verb('template', 'Download the import template'), input: nothing, output: z.unknown() },
    import: {
      ...verb('import', 'Upload a table and start its check. With commit=true, its import follows unasked'),
      input: z.strictObject({ ...presets, file: fileSchema, commit: flag, createMissing: flag }),
      output: detailSchema,
    },
    selectImports: {
      ...verb('selectImports', "The caller's latest imports"),
      input: nothing,
      output: z.array(summarySchema),
    },
    importDetail: { ...verb('importDetail', "An import's state, and its preview or result"), ...onImport },
    checkImport: {
      ...verb(
        'checkImport',
        'Check again, with another sheet, a field (or null) for each column, or other choices',
      ),
      input: z.strictObject({
        id: idSchema,
        sheet: z.optional(z.string().check(z.maxLength(200))),
        fields: z.optional(z.array(target).check(z.maxLength(2000))),
        preset: z.optional(z.record(idSchema, idOrTitle)),
        createMissing: z.optional(z.boolean()),
      }),
      output: detailSchema,
    },
    commitImport: { ...verb('commitImport', 'Start writing the checked rows, or go on'), ...onImport },
    undoImport: { ...verb('undoImport', 'Start taking an import back, or go on'), ...onImport },
    rejectedRows: {
      ...verb('rejectedRows', 'Download the rejected rows, with the reason beside each'),
      input: byId,
      output: z.unknown(),
    },
  };
}

export function columnLabel(type: RecordType, name: string): string {
  return (type.fields[name] ?? OWN_COLUMNS.find(({ field }) => field === name))?.label ?? name;
}
