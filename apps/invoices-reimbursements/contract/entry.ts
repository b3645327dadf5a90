import { defineOperation, fileSchema, idSchema, idsSchema } from '@qmc/contract';
import { recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { invoice } from './invoice';
import { invoiceLineSchema, readingSchema } from './reading';

export const MAX_WAITING_FILES = 500;
export const MAX_WAITING_BYTES = 300 * 2 ** 20;
export const WAITING_DAYS = 30;

const text = z.nullable(z.string());

/** A file of an invoice, untouched, or a scan of its QR code. */
export const originalSchema = z.object({
  id: z.string(),
  /** These three are null for a scan. */
  fileName: text,
  mediaType: text,
  sha256: text,
  /** Null where the file held nothing to read. Its `lines` are empty: `selectLines` has them. */
  reading: z.nullable(readingSchema),
});
export type Original = z.output<typeof originalSchema>;

const entrySchema = z.object({
  id: z.string(),
  originals: z.array(originalSchema),
  /** The invoice's fields that the originals give, and which kind of original gave each; and the usual department. */
  values: z.record(z.string(), z.string()),
  sources: z.record(z.string(), z.string()),
  conflicts: z.array(z.string()),
  /** With `invoiceId`, the caller may add these originals to that invoice. */
  duplicate: z.nullable(z.object({ message: z.string(), invoiceId: text })),
});
/** The originals of one invoice, read and waiting to be entered. */
export type Entry = z.output<typeof entrySchema>;

const receiptSchema = z.object({
  originalIds: z.array(z.string()),
  refused: z.array(z.object({ fileName: z.string(), message: z.string() })),
});
export type Receipt = z.output<typeof receiptSchema>;

export const entryApi = {
  read: defineOperation({
    ...recordVerb(invoice, 'read', 'add', '读取一个文件或 zip 里的各个文件，留待录入'),
    input: z.strictObject({ file: fileSchema }),
    output: receiptSchema,
  }),
  scan: defineOperation({
    ...recordVerb(invoice, 'scan', 'add', '读取发票二维码的文字，留待录入'),
    input: z.strictObject({ text: z.string().check(z.maxLength(500)) }),
    output: receiptSchema,
  }),
  selectEntries: defineOperation({
    ...recordVerb(invoice, 'selectEntries', 'add', '调用者待录入的文件，按发票分组'),
    output: z.object({
      entries: z.array(entrySchema),
      /** That of the caller's latest invoice. */
      departmentId: text,
      hasDepartments: z.boolean(),
    }),
  }),
  discard: defineOperation({
    ...recordVerb(invoice, 'discard', 'add', '丢弃待录入的文件'),
    input: z.strictObject({ originalIds: idsSchema }),
  }),
  addOriginals: defineOperation({
    ...recordVerb(invoice, 'addOriginals', 'update', '把待录入的文件加到已录入的发票上'),
    input: z.strictObject({ id: idSchema, originalIds: idsSchema }),
  }),
  selectLines: defineOperation({
    ...recordVerb(invoice, 'selectLines', 'view', '从原件读出的明细'),
    input: z.strictObject({ originalId: idSchema }),
    output: z.array(invoiceLineSchema),
  }),
  original: defineOperation({
    ...recordVerb(invoice, 'original/{originalId}', 'view', '获取原件；只带 cookie 也可以'),
    method: 'GET',
    input: z.strictObject({ originalId: idSchema }),
    output: z.unknown(),
  }),
};
