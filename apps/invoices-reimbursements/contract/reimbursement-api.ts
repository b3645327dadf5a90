import { defineOperation, fieldSchema, fieldsSchema, idSchema, MAX_PAGE_SIZE } from '@qmc/contract';
import { extendInput, recordApi, recordSchema, recordVerb, versionedIdSchema } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { invoice, PAY_FORMS, PAYMENT_FIELDS } from './invoice';
import { reviewSchema } from './invoice-api';
import { reimbursement } from './reimbursement';

export const MAX_ALLOWANCES = 20;
export const ALLOWANCE_FIELDS = {
  name: { type: 'text', label: '补助项目', max: 100, required: true },
  amount: { type: 'money', label: '补助金额', required: true },
} as const;

/** Money claimed without an invoice, such as a daily travel allowance. */
export interface Allowance {
  name: string;
  amount: string;
}

const text = z.nullable(z.string());
const standard = recordApi(reimbursement);
const contents = {
  invoiceIds: z.optional(z.array(idSchema).check(z.maxLength(MAX_PAGE_SIZE))),
  allowances: z.optional(z.array(fieldsSchema(ALLOWANCE_FIELDS)).check(z.maxLength(MAX_ALLOWANCES))),
};

/** A new form without `payeeAccount` takes that of the claimant's latest form. */
export const reimbursementApi = {
  ...standard,
  add: extendInput(standard.add, contents),
  update: extendInput(standard.update, contents),
};

const trailSchema = z.array(
  z.object({
    at: z.string(),
    actorName: text,
    /** The approver for whom a deputy has acted. */
    onBehalfOf: text,
    action: z.string(),
    label: z.string(),
    note: text,
  }),
);
export type Trail = z.output<typeof trailSchema>;

export const selectSheet = defineOperation({
  ...recordVerb(reimbursement, 'selectSheet', 'view', '一张报销单及其发票、补助和审批记录'),
  input: z.strictObject({ id: idSchema }),
  output: z.object({
    form: recordSchema(reimbursement),
    reviews: z.array(reviewSchema),
    allowances: z.array(z.object({ name: z.string(), amount: z.string() })),
    trail: trailSchema,
    warnings: z.array(z.string()),
  }),
});

export const selectClaimable = defineOperation({
  ...recordVerb(reimbursement, 'selectClaimable', 'add', '调用者已通过的发票和上一次的收款人'),
  output: z.object({
    invoices: z.array(recordSchema(invoice)),
    /** The account is masked. */
    last: z.object({ departmentId: text, payeeName: text, payeeBank: text, payeeAccount: text }),
  }),
});

export const selectPaymentHold = defineOperation({
  ...recordVerb(reimbursement, 'selectHold', 'view', '恢复备份之后：从何时起的付款没有记录'),
  output: z.nullable(z.object({ since: z.string() })),
});

export const reconcilePayments = defineOperation({
  ...recordVerb(reimbursement, 'reconcile', 'view', '恢复备份之后：指出已经付过款的报销单'),
  access: { permission: PAY_FORMS },
  input: z.strictObject({
    paid: z
      .array(
        z.extend(versionedIdSchema, { paidOn: fieldSchema({ ...PAYMENT_FIELDS.paidOn, required: true }) }),
      )
      .check(z.maxLength(2000)),
  }),
});
