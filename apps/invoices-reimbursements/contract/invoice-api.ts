import { defineOperation, idSchema, idsSchema, pageOf } from '@qmc/contract';
import { extendInput, listQuerySchema, recordApi, recordSchema, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { originalSchema } from './entry';
import { AUDIT_INVOICES, invoice } from './invoice';

export const MAX_ZIPPED_INVOICES = 2000;

const standard = recordApi(invoice);
const query = listQuerySchema(invoice);
const search = { keyword: query.shape.keyword, filters: query.shape.filters };

export const invoiceApi = {
  ...standard,
  add: extendInput(standard.add, { originalIds: z.optional(idsSchema) }),
};

const warningSchema = z.object({
  /** Clients tolerate kinds they do not know. */
  kind: z.string(),
  /** The fields that it is about. */
  fields: z.array(z.string()),
  message: z.string(),
});
export type Warning = z.output<typeof warningSchema>;

export const reviewSchema = z.object({
  invoice: recordSchema(invoice),
  originals: z.array(originalSchema),
  warnings: z.array(warningSchema),
});
/** An invoice with all that an auditor looks at. */
export type Review = z.output<typeof reviewSchema>;

export const selectReview = defineOperation({
  ...recordVerb(invoice, 'selectReview', 'view', '一张发票及其原件和提醒'),
  input: z.strictObject({ id: idSchema }),
  output: reviewSchema,
});

export const selectQueue = defineOperation({
  ...recordVerb(invoice, 'selectQueue', 'view', '调用者可以审核的发票，最早的在前'),
  access: { permission: AUDIT_INVOICES },
  input: z.strictObject({
    page: query.shape.page,
    size: query.shape.size,
    keyword: search.keyword,
    ids: z.optional(idsSchema),
  }),
  output: pageOf(z.omit(reviewSchema, { originals: true })),
});

export const selectTotals = defineOperation({
  ...recordVerb(invoice, 'selectTotals', 'view', '合计搜索到的发票，不含作废的'),
  input: z.strictObject(search),
  output: z.object({ count: z.int(), gross: z.string(), tax: z.string(), deductible: z.string() }),
});

export const exportOriginals = defineOperation({
  ...recordVerb(invoice, 'exportOriginals', 'export', '把搜索到的发票原件打成 zip 下载'),
  input: z.strictObject({ ...search, ids: z.optional(idsSchema) }),
  output: z.unknown(),
});
