import {
  defineOperation,
  extendInput,
  fieldSchema,
  idSchema,
  MAX_PAGE_SIZE,
  permissionOf,
  recordApi,
  recordSchema,
  recordVerb,
  stepOperation,
  versionedIdSchema,
  withComment,
  withReason,
} from '@qmc/contract';
import * as z from 'zod/mini';
import { invoice } from './invoice';
import { reviewSchema } from './invoice-api';
import { APPROVE_FORMS, ENDORSE_FORMS, PAY_FORMS, PAYMENT_FIELDS, reimbursement } from './reimbursement';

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
const UPDATE = permissionOf(reimbursement, 'update');
const allowance = z.strictObject({
  name: fieldSchema(ALLOWANCE_FIELDS.name),
  amount: fieldSchema(ALLOWANCE_FIELDS.amount),
});
const contents = {
  invoiceIds: z.optional(z.array(idSchema).check(z.maxLength(MAX_PAGE_SIZE))),
  allowances: z.optional(z.array(allowance).check(z.maxLength(MAX_ALLOWANCES))),
};

/** A new form without `payeeAccount` takes that of the claimant's latest form. */
export const reimbursementApi = {
  ...standard,
  add: extendInput(standard.add, contents),
  update: extendInput(standard.update, contents),
};

export const reimbursementSteps = {
  submit: stepOperation(reimbursement, 'submit', UPDATE, "Send the caller's forms for approval", {}),
  withdraw: stepOperation(reimbursement, 'withdraw', UPDATE, "Take the caller's forms back as drafts", {}),
  endorse: stepOperation(
    reimbursement,
    'endorse',
    ENDORSE_FORMS,
    "Agree as the department's approver",
    withComment,
  ),
  approve: stepOperation(reimbursement, 'approve', APPROVE_FORMS, 'Approve for finance', withComment),
  // Three permissions allow it, each at its own stage, so the handler decides.
  reject: stepOperation(
    reimbursement,
    'reject',
    permissionOf(reimbursement, 'view'),
    'Send back, as whoever may take the next step',
    withReason,
  ),
  reassign: stepOperation(
    reimbursement,
    'reassign',
    APPROVE_FORMS,
    "Hand to an approver, or else to the department's present one",
    {
      approverId: z.optional(z.nullable(idSchema)),
      ...withComment,
    },
  ),
  pay: stepOperation(reimbursement, 'pay', PAY_FORMS, 'Mark as paid, today unless a date is given', {
    paidOn: z.optional(fieldSchema(PAYMENT_FIELDS.paidOn)),
    voucherNumber: z.optional(fieldSchema(PAYMENT_FIELDS.voucherNumber)),
  }),
};

export const exportPayments = defineOperation({
  ...stepOperation(
    reimbursement,
    'exportPayments',
    PAY_FORMS,
    'Download a payment list with whole account numbers',
    {},
  ),
  output: z.unknown(),
});

const trailSchema = z.array(
  z.object({ at: z.string(), actorName: text, action: z.string(), label: z.string(), note: text }),
);
export type Trail = z.output<typeof trailSchema>;

export const selectSheet = defineOperation({
  ...recordVerb(reimbursement, 'selectSheet', 'view', 'A form with its invoices, allowances and trail'),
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
  ...recordVerb(
    reimbursement,
    'selectClaimable',
    'add',
    "The caller's approved invoices, and what their latest form said",
  ),
  input: z.strictObject({}),
  output: z.object({
    invoices: z.array(recordSchema(invoice)),
    /** The account is masked. */
    last: z.object({ departmentId: text, payeeName: text, payeeBank: text, payeeAccount: text }),
  }),
});

export const selectPaymentHold = defineOperation({
  ...recordVerb(reimbursement, 'selectHold', 'view', 'After a restore: since when payments are missing'),
  input: z.strictObject({}),
  output: z.nullable(z.object({ since: z.string() })),
});

export const reconcilePayments = defineOperation({
  ...recordVerb(
    reimbursement,
    'reconcile',
    'view',
    'After a restore: name the approved forms that the bank has paid, and let paying go on',
  ),
  access: { permission: PAY_FORMS },
  input: z.strictObject({
    paid: z
      .array(
        z.extend(versionedIdSchema, { paidOn: fieldSchema({ ...PAYMENT_FIELDS.paidOn, required: true }) }),
      )
      .check(z.maxLength(2000)),
  }),
  output: z.null(),
});
