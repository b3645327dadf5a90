import {
  defineOperation,
  extendInput,
  fieldSchema,
  idSchema,
  idsSchema,
  listQuerySchema,
  pageOf,
  permissionOf,
  recordApi,
  recordSchema,
  recordVerb,
  stepOperation,
  withComment,
  withReason,
} from '@qmc/contract';
import * as z from 'zod/mini';
import { originalSchema } from './entry';
import { AUDIT_INVOICES, invoice } from './invoice';
import { PAY_FORMS, PAYMENT_FIELDS } from './reimbursement';

export const MAX_ZIPPED_INVOICES = 2000;

const standard = recordApi(invoice);
const UPDATE = permissionOf(invoice, 'update');
const query = listQuerySchema(invoice);
const search = { keyword: query.shape.keyword, filters: query.shape.filters };

export const invoiceApi = {
  ...standard,
  add: extendInput(standard.add, { originalIds: z.optional(idsSchema) }),
};

export const invoiceSteps = {
  approve: stepOperation(invoice, 'approve', AUDIT_INVOICES, "Approve other people's invoices", withComment),
  reject: stepOperation(invoice, 'reject', AUDIT_INVOICES, 'Send back to their claimants', withReason),
  resubmit: stepOperation(
    invoice,
    'resubmit',
    UPDATE,
    'Send rejected invoices to be audited again',
    withComment,
  ),
  void: stepOperation(invoice, 'void', UPDATE, 'Void for good, which frees the numbers', withReason),
  refund: stepOperation(
    invoice,
    'refund',
    PAY_FORMS,
    'Settle 红字 invoices whose money the claimant has paid back',
    {
      ...withComment,
      paidOn: z.optional(fieldSchema(PAYMENT_FIELDS.paidOn)),
      voucherNumber: z.optional(fieldSchema(PAYMENT_FIELDS.voucherNumber)),
    },
  ),
  verify: stepOperation(
    invoice,
    'verify',
    AUDIT_INVOICES,
    "Record a manual check at the tax authority's site",
    {
      verification: fieldSchema({ ...invoice.fields.verification, required: true }),
      ...withComment,
    },
  ),
  distinguish: stepOperation(
    invoice,
    'distinguish',
    AUDIT_INVOICES,
    'Give an invoice the code that tells it from another, or note what became of a paid duplicate',
    { code: z.optional(fieldSchema(invoice.fields.code)), ...withComment },
  ),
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
  ...recordVerb(invoice, 'selectReview', 'view', 'One invoice with its originals and warnings'),
  input: z.strictObject({ id: idSchema }),
  output: reviewSchema,
});

export const selectQueue = defineOperation({
  ...recordVerb(invoice, 'selectQueue', 'view', 'The invoices that the caller may audit, the oldest first'),
  access: { permission: AUDIT_INVOICES },
  input: z.strictObject({ page: query.shape.page, size: query.shape.size, keyword: search.keyword }),
  output: pageOf(z.omit(reviewSchema, { originals: true })),
});

export const selectTotals = defineOperation({
  ...recordVerb(invoice, 'selectTotals', 'view', 'Sum the invoices that a search finds, without void ones'),
  input: z.strictObject(search),
  output: z.object({ count: z.int(), gross: z.string(), tax: z.string(), deductible: z.string() }),
});

export const exportOriginals = defineOperation({
  ...recordVerb(invoice, 'exportOriginals', 'export', 'Download the originals that a search finds, as a zip'),
  input: z.strictObject({ ...search, ids: z.optional(idsSchema) }),
  output: z.unknown(),
});
