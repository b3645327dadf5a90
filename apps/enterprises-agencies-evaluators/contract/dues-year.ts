import { defineOperation, fieldsSchema } from '@qmc/contract';
import { recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { dues, duesYear } from './dues';

const text = z.nullable(z.string());

const billing = fieldsSchema({ year: duesYear, dueOn: dues.fields.dueOn });

export type Billing = z.output<typeof billing>;

export const previewBills = defineOperation({
  ...recordVerb(dues, 'previewBill', 'add', '预览 `bill` 会给谁开单、金额多少、不给谁开'),
  input: billing,
  output: z.object({
    dueOn: z.string(),
    /** Of the bills to be made. */
    total: z.string(),
    /** The members who have theirs already. */
    billed: z.int(),
    rows: z.array(z.object({ id: z.string(), name: z.string(), tier: text, amount: text, note: text })),
  }),
});

export const billYear = defineOperation({
  ...recordVerb(dues, 'bill', 'add', '给该年度应缴而没有账单的所有会员开单'),
  input: billing,
  output: z.object({ count: z.int() }),
});

const totalsSchema = z.object({
  /** The branch or the tier. Null for the bills without one. */
  value: text,
  label: z.string(),
  count: z.int(),
  billed: z.string(),
  waived: z.string(),
  received: z.string(),
  outstanding: z.string(),
  /** Received, in per cent of what is billed and not waived. */
  rate: z.nullable(z.number()),
});
export type DuesTotals = z.output<typeof totalsSchema>;

export const selectDuesTotals = defineOperation({
  ...recordVerb(dues, 'selectTotals', 'view', '一个年度或所有年度的账单合计'),
  input: fieldsSchema({ year: { ...duesYear, required: false } }),
  output: z.object({
    /** The latest billed year that has begun, or else this one. */
    presentYear: z.int(),
    /** Those with bills, and this one. */
    years: z.array(z.int()),
    whole: totalsSchema,
    branchId: z.array(totalsSchema),
    tier: z.array(totalsSchema),
    unbilled: z.int(),
  }),
});
