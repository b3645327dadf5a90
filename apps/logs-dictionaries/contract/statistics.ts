import { defineOperation, fieldSchema, idSchema } from '@qmc/contract';
import { breakdownSchema, figureSchema, measureSchema } from '@qmc/records/contract';
import type { FigureTotal, Period } from '@qmc/records/contract';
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
  summary: 'The totals, over a period, of the figures whose lists the caller may open',
  input: z.strictObject(period),
  output: z.array(figureSchema),
});

export const selectReport = defineOperation({
  ...common,
  path: '/api/systemManage/statistics/selectReport',
  summary: 'One figure over a period, broken down by time and by its coded fields',
  input: z.strictObject({ figure: idSchema, ...period }),
  output: z.extend(figureSchema, { breakdowns: z.array(breakdownSchema), measures: z.array(measureSchema) }),
});

export type Report = z.output<typeof selectReport.output>;

export const exportReport = defineOperation({
  ...common,
  path: '/api/systemManage/statistics/export',
  summary: "Download a figure's breakdowns as .xlsx or .csv; this is logged",
  access: { permission: EXPORT_STATISTICS },
  input: z.strictObject({ figure: idSchema, ...period, format: z.optional(z.enum(['xlsx', 'csv'])) }),
  output: z.unknown(),
});

/** The time that a figure covers, as the page, its files and the log put it. */
export function periodInWords({ datedBy }: FigureTotal, { from, to }: Period): string {
  if (!datedBy) return '当前';
  if (from && to) return `${datedBy} ${from} 至 ${to}`;
  if (from) return `${datedBy} ${from} 起`;
  return to ? `${datedBy}不晚于 ${to}` : '全部时间';
}
