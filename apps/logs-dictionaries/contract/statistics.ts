import { defineOperation, fieldSchema, idSchema } from '@qmc/contract';
import { breakdownSchema, figureSchema, measureSchema } from '@qmc/records/contract';
import * as z from 'zod/mini';

export const STATISTICS_RESOURCE = 'statistics';
export const VIEW_STATISTICS = 'statistics:view';
export const EXPORT_STATISTICS = 'statistics:export';

const common = {
  method: 'POST',
  access: { permission: VIEW_STATISTICS },
  resource: STATISTICS_RESOURCE,
} as const;

const period = {
  from: z.optional(fieldSchema({ type: 'date', label: '开始日期' })),
  to: z.optional(fieldSchema({ type: 'date', label: '结束日期' })),
};

export const selectFigures = defineOperation({
  ...common,
  path: '/api/systemManage/statistics/selectFigures',
  summary: '调用者有权查看的各项统计在一段时间内的合计',
  input: z.strictObject(period),
  output: z.array(figureSchema),
});

export const selectReport = defineOperation({
  ...common,
  path: '/api/systemManage/statistics/selectReport',
  summary: '一项统计在一段时间内按时间和各分类字段的分布',
  input: z.strictObject({ figure: idSchema, ...period }),
  output: z.extend(figureSchema, { breakdowns: z.array(breakdownSchema), measures: z.array(measureSchema) }),
});

export type Report = z.output<typeof selectReport.output>;

export const exportReport = defineOperation({
  ...common,
  path: '/api/systemManage/statistics/export',
  summary: '把一项统计的分布导出为 .xlsx 或 .csv；记入日志',
  access: { permission: EXPORT_STATISTICS },
  input: z.strictObject({ figure: idSchema, ...period, format: z.optional(z.enum(['xlsx', 'csv'])) }),
  output: z.unknown(),
});

export const REPORT_YEAR = { type: 'integer', label: '年度', min: 1951, max: 2100, required: true } as const;

const lineSchema = z.object({
  /** The figure whose charts it opens. */
  figure: z.string(),
  label: z.string(),
  group: z.string(),
  note: z.nullable(z.string()),
  /** 元, % or what the records are counted in. */
  unit: z.string(),
  /** This year's and the last. A value is a decimal text, and null for a rate of nothing. */
  years: z.array(z.object({ value: z.nullable(z.string()), when: z.string(), address: z.string() })),
  /** In the same unit; of a rate, in percentage points. */
  change: z.nullable(z.string()),
  /** In per cent of last year's. */
  growth: z.nullable(z.string()),
  /** Of a state at the year's end, where asked for. */
  breakdowns: z.array(breakdownSchema),
});
export type YearLine = z.output<typeof lineSchema>;

export const selectYear = defineOperation({
  ...common,
  path: '/api/systemManage/statistics/selectYear',
  summary: '年度的各项数字和比率，以及上年同期的',
  input: z.strictObject({ year: fieldSchema(REPORT_YEAR), detailed: z.optional(z.boolean()) }),
  output: z.object({ year: z.int(), from: z.string(), to: z.string(), lines: z.array(lineSchema) }),
});
export type YearReport = z.output<typeof selectYear.output>;

export const exportYear = defineOperation({
  ...common,
  path: '/api/systemManage/statistics/exportYear',
  summary: '把年度报告导出为一个 Excel 文件；记入日志',
  access: { permission: EXPORT_STATISTICS },
  input: z.strictObject({ year: fieldSchema(REPORT_YEAR) }),
  output: z.unknown(),
});
