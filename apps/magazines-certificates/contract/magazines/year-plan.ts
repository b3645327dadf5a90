import { defineOperation, fieldSchema } from '@qmc/contract';
import { recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { magazine } from './magazine';

const { journal, year, cumulative, issn, cn } = magazine.fields;

export const YEAR_FIELDS = {
  year,
  frequency: {
    type: 'choice',
    label: '刊期',
    options: { monthly: '月刊', semimonthly: '半月刊', bimonthly: '双月刊', quarterly: '季刊' },
  },
  day: { type: 'integer', label: '每月出版日', min: 1, max: 31, hint: '不填则沿用上一期' },
  combined: { type: 'text', label: '合刊', max: 100, hint: '如 1-2、7-8' },
  supplements: { type: 'integer', label: '增刊期数', min: 0, max: 12, hint: '0' },
  firstCumulative: { ...cumulative, label: '第 1 期的总期号', hint: '不填则接续已有的' },
  issn: { ...issn, hint: '不填则沿用' },
  cn: { ...cn, hint: '不填则沿用' },
} as const;

const text = z.nullable(z.string());

const plannedIssue = z.object({
  name: z.string(),
  year: z.int(),
  kind: z.string(),
  issue: z.int(),
  lastIssue: z.nullable(z.int()),
  cumulative: z.nullable(z.int()),
  issuedOn: text,
  /** Why it is not created. */
  skipped: text,
});
export type PlannedIssue = z.output<typeof plannedIssue>;

export const createYear = defineOperation({
  ...recordVerb(magazine, 'createFrBatchNums', 'add', '创建全年期号的草稿，跳过已有的；带 preview 时只列出'),
  input: z.strictObject({
    journal: fieldSchema(journal),
    year: fieldSchema(year),
    frequency: z.optional(fieldSchema(YEAR_FIELDS.frequency)),
    day: z.optional(fieldSchema(YEAR_FIELDS.day)),
    combined: z.optional(fieldSchema(YEAR_FIELDS.combined)),
    supplements: z.optional(fieldSchema(YEAR_FIELDS.supplements)),
    firstCumulative: z.optional(fieldSchema(YEAR_FIELDS.firstCumulative)),
    issn: z.optional(fieldSchema(issn)),
    cn: z.optional(fieldSchema(cn)),
    preview: z.optional(z.boolean()),
  }),
  output: z.object({
    issues: z.array(plannedIssue),
    /** As asked for, or as the journal last appeared. */
    frequency: z.string(),
    /** In a preview, how many would be. */
    created: z.int(),
    skipped: z.int(),
    issn: text,
    cn: text,
    /** The issue from which the cumulative numbers are counted. */
    continues: text,
  }),
});

export type YearRequest = z.output<typeof createYear.input>;
export type YearPlan = z.output<typeof createYear.output>;
