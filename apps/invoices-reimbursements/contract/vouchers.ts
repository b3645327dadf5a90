import { defineOperation, fieldSchema, fieldsSchema } from '@qmc/contract';
import { recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { APPROVE_FORMS, reimbursement } from './reimbursement';

export const MAX_VOUCHERS = 5000;

/** What needs a ledger account beside the expense categories, whose keys are `category:<value>`. */
export const OTHER_POSTINGS = {
  allowance: '无票补助',
  tax: '可抵扣的进项税额',
  advance: '冲抵借款',
  bank: '付款（银行存款）',
} as const;

export const LEDGER_ACCOUNT_FIELDS = {
  code: { type: 'text', label: '科目编码', max: 40 },
  name: { type: 'text', label: '科目名称', max: 100 },
} as const;

export const VOUCHER_PERIOD = {
  from: { type: 'date', label: '付款日期从', required: true },
  to: { type: 'date', label: '到', required: true },
} as const;

const text = z.nullable(z.string());
const byFinance = (verb: string, summary: string): ReturnType<typeof recordVerb> => ({
  ...recordVerb(reimbursement, verb, 'view', summary),
  access: { permission: APPROVE_FORMS },
});

export const selectLedgerAccounts = defineOperation({
  ...byFinance('selectAccounts', '各费用类别和其他分录的会计科目'),
  output: z.array(z.object({ key: z.string(), label: z.string(), code: text, name: text })),
});
export type LedgerAccount = z.output<typeof selectLedgerAccounts.output>[number];

export const saveLedgerAccounts = defineOperation({
  ...byFinance('saveAccounts', '修改给出的会计科目'),
  input: z.strictObject({
    accounts: z
      .array(
        z.strictObject({
          key: z.string().check(z.maxLength(200)),
          code: fieldSchema(LEDGER_ACCOUNT_FIELDS.code),
          name: fieldSchema(LEDGER_ACCOUNT_FIELDS.name),
        }),
      )
      .check(z.maxLength(500)),
  }),
});

export const exportVouchers = defineOperation({
  ...byFinance('exportVouchers', '导出凭证表，期间内每张已付款的报销单一张借贷平衡的凭证'),
  input: fieldsSchema(VOUCHER_PERIOD),
  output: z.unknown(),
});
