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
    ...recordVerb(invoice, 'read', 'add', 'Read a file, or each file of a zip, and keep it to be entered'),
    input: z.strictObject({ file: fileSchema }),
    output: receiptSchema,
  }),
  scan: defineOperation({
    ...recordVerb(invoice, 'scan', 'add', "Read the text of an invoice's QR code, and keep it to be entered"),
    input: z.strictObject({ text: z.string().check(z.maxLength(500)) }),
    output: receiptSchema,
  }),
  selectEntries: defineOperation({
    ...recordVerb(invoice, 'selectEntries', 'add', "The caller's waiting files, grouped by invoice"),
    output: z.object({
      entries: z.array(entrySchema),
      /** That of the caller's latest invoice. */
      departmentId: text,
      hasDepartments: z.boolean(),
    }),
  }),
  discard: defineOperation({
    ...recordVerb(invoice, 'discard', 'add', 'Throw waiting files away'),
    input: z.strictObject({ originalIds: idsSchema }),
  }),
  addOriginals: defineOperation({
    ...recordVerb(invoice, 'addOriginals', 'update', 'Add waiting files to an entered invoice'),
    input: z.strictObject({ id: idSchema, originalIds: idsSchema }),
  }),
  selectLines: defineOperation({
    ...recordVerb(invoice, 'selectLines', 'view', 'The lines that were read from an original'),
    input: z.strictObject({ originalId: idSchema }),
    output: z.array(invoiceLineSchema),
  }),
  original: defineOperation({
    ...recordVerb(invoice, 'original/{originalId}', 'view', 'Fetch an original, by cookie too'),
    method: 'GET',
    input: z.strictObject({ originalId: idSchema }),
    output: z.unknown(),
  }),
};
