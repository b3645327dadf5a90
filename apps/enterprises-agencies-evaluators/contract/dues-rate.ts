import { defineOperation, fieldsSchema } from '@qmc/contract';
import type { Inputs } from '@qmc/contract';
import { defineRecord, recordApi, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { duesYear } from './dues';
import { member } from './member';
import { remark } from './shared-fields';

/** What a tier pays each year from this one on, until a later rate. */
export const duesRate = defineRecord({
  name: 'duesRate',
  area: 'quality',
  label: '会费标准',
  title: 'year',
  owner: 'tier',
  readable: 'association-wide',
  unique: [['tier', 'year']],
  fields: {
    tier: { ...member.fields.tier, required: true },
    year: { ...duesYear, label: '起始年度', hint: '从这一年起执行，直到有新的标准' },
    amount: {
      type: 'money',
      label: '每年会费',
      required: true,
      sortable: true,
      hint: '元；不收会费的级别填 0',
    },
    remark: { ...remark, label: '依据', searchable: true, hint: '如会员大会的决议' },
  },
});

export const duesRateApi = recordApi(duesRate);

export const policyFields = {
  dueMonth: { type: 'integer', label: '每年几月底前缴纳', min: 1, max: 12, required: true },
  graceDays: { type: 'integer', label: '开单后至少留几天', min: 0, max: 365, required: true },
  lateJoiners: {
    type: 'choice',
    label: '6 月 30 日之后入会的当年会费',
    options: { full: '全额', half: '减半' },
    required: true,
  },
  unpaidYears: { type: 'integer', label: '连续欠费几年后待决定', min: 1, max: 10, required: true },
  issuer: { type: 'text', label: '落款', max: 60, required: true },
  account: {
    type: 'text',
    label: '收款账户',
    max: 300,
    multiline: true,
    hint: '户名、开户行和账号，写在缴费通知中',
  },
} as const;

export type DuesPolicy = Inputs<typeof policyFields>;

export const selectDuesPolicy = defineOperation({
  ...recordVerb(duesRate, 'selectPolicy', 'view', '章程规定的缴费规则'),
  output: z.object({
    dueMonth: z.int(),
    graceDays: z.int(),
    lateJoiners: z.string(),
    unpaidYears: z.int(),
    issuer: z.string(),
    account: z.optional(z.nullable(z.string())),
  }),
});

export const updateDuesPolicy = defineOperation({
  ...recordVerb(duesRate, 'updatePolicy', 'update', '设置缴费规则；已开账单的金额和日期不变'),
  input: fieldsSchema(policyFields),
});
