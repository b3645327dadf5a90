import { changeSchema, fileSchema, idSchema } from '@qmc/contract';
import type { UploadedFile } from '@qmc/contract';
import * as z from 'zod/mini';
import { importTargets, presetFields } from './import-columns';
import type { RecordType } from './record';
import { recordVerb } from './record-verb';
import type { RecordCall } from './record-verb';

export const MAX_IMPORT_BYTES = 50 * 2 ** 20;
export const IMPORT_KEPT_DAYS = 7;

const text = z.nullable(z.string());

const rejectionSchema = z.object({ row: z.int(), title: text, column: text, message: z.string() });
/** `row` is the sheet's, from 1. `column` is the header of the first cell at fault. */
export type Rejection = z.output<typeof rejectionSchema>;

const reasonSchema = z.extend(rejectionSchema, { count: z.int(), rows: z.array(z.int()) });
/** A rejected row, or the first of `count` that have one cause. `rows` are the first ten of those. */
export type RejectionReason = z.output<typeof reasonSchema>;

const MAX_VALUE_CHOICES = 2000;
const cellText = z.string().check(z.minLength(1), z.maxLength(300));

const valueChoiceSchema = z.strictObject({
  /** The column's header. */
  column: z.string().check(z.maxLength(300)),
  text: cellText,
  /** What to read in its place: an option's value or label, or any text. Null leaves the cell out. */
  value: z.nullable(cellText),
  /** The import adds `value` to the column's dictionary. */
  add: z.optional(z.boolean()),
});
export type ValueChoice = z.output<typeof valueChoiceSchema>;

/** Texts that differ only in case, width or spacing are one. */
export function loose(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s/g, '');
}

export function choiceFor(
  values: readonly ValueChoice[],
  column: string,
  text: string,
): ValueChoice | undefined {
  return values.find((each) => each.column === column && loose(each.text) === loose(text));
}

const unknownSchema = z.object({
  column: z.string(),
  field: z.string(),
  text: z.string(),
  count: z.int(),
  suggestion: z.nullable(z.object({ value: z.string(), label: z.string() })),
  /** What becomes of its rows if nothing is chosen. */
  otherwise: z.enum(['remark', 'blank', 'rejected']),
  /** The uploader may add it to the column's dictionary. */
  addable: z.boolean(),
});
/** A text that is none of its column's options, or for which a choice has been made. */
export type UnknownValue = z.output<typeof unknownSchema>;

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
  /** The commonest two hundred of each column. */
  unknown: z.array(unknownSchema),
  values: z.array(valueChoiceSchema),
  /** The columns and values are matched as they were for an earlier file with the same headers. */
  remembered: z.boolean(),
  warnings: z.array(z.string()),
  /** The first hundred rows of each outcome. */
  samples: z.array(sampleSchema),
  rejected: z.array(rejectionSchema),
  reasons: z.array(reasonSchema),
  undo: z.nullable(undoSchema),
});
export type ImportDetail = z.output<typeof detailSchema>;

/** As warnings and reasons name their rows. `rows` may be only the first few of `count`. */
export function nameRows(rows: readonly number[], count: number): string {
  return `第 ${rows.join('、')} 行${count > rows.length ? `等 ${count} 行` : ''}`;
}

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
    values?: ValueChoice[];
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
  const target = z.nullable(z.enum(Object.keys(importTargets(type))));
  const flag = z.optional(z.enum(['true', 'false']));
  const idOrTitle = z.string().check(z.minLength(1), z.maxLength(300));
  const presets = Object.fromEntries(presetFields(type).map(([name]) => [name, z.optional(idOrTitle)]));
  return {
    template: { ...verb('template', '下载导入模板'), input: nothing, output: z.unknown() },
    import: {
      ...verb('import', '上传表格并开始检查；commit=true 时检查后直接导入'),
      input: z.strictObject({ ...presets, file: fileSchema, commit: flag, createMissing: flag }),
      output: detailSchema,
    },
    selectImports: {
      ...verb('selectImports', '调用者最近的导入'),
      input: nothing,
      output: z.array(summarySchema),
    },
    importDetail: { ...verb('importDetail', '一次导入的状态，以及预览或结果'), ...onImport },
    checkImport: {
      ...verb('checkImport', '换工作表、改各列对应的字段（或 null）或其他选择后，重新检查'),
      input: z.strictObject({
        id: idSchema,
        sheet: z.optional(z.string().check(z.maxLength(200))),
        fields: z.optional(z.array(target).check(z.maxLength(2000))),
        preset: z.optional(z.record(idSchema, idOrTitle)),
        createMissing: z.optional(z.boolean()),
        values: z.optional(z.array(valueChoiceSchema).check(z.maxLength(MAX_VALUE_CHOICES))),
      }),
      output: detailSchema,
    },
    commitImport: { ...verb('commitImport', '开始或继续写入检查过的行'), ...onImport },
    undoImport: { ...verb('undoImport', '开始或继续撤销一次导入'), ...onImport },
    rejectedRows: {
      ...verb('rejectedRows', '下载被拒绝的行及其原因'),
      input: byId,
      output: z.unknown(),
    },
  };
}
