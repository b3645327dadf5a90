import type { Count } from '@qmc/contract';
import type { Cell, OutputColumn, OutputTable } from '@qmc/spreadsheet';
import type { Report } from '../../contract';

const COLUMNS: OutputColumn[] = [
  { header: '统计项目', kind: 'text', width: 14 },
  { header: '统计期间', kind: 'text', width: 36 },
  { header: '分类', kind: 'text', width: 18 },
  { header: '类别', kind: 'text', width: 28 },
  { header: '数量', kind: 'number', width: 10 },
];
const AMOUNT: OutputColumn = { header: '金额（元）', kind: 'number', width: 16 };

/** One flat table, which a CSV can hold and a spreadsheet can filter. */
export function sheetOf(report: Report, period: string): OutputTable {
  const row = (breakdown: string, { label, count, amount }: Count): Cell[] => [
    report.label,
    period,
    breakdown,
    label,
    { number: count },
    ...(amount ? [{ number: Number(amount) }] : []),
  ];
  const parts = report.breakdowns.flatMap(({ label, parts }) => parts.map((part) => row(label, part)));
  return {
    name: `${report.label}统计`,
    columns: report.amount ? [...COLUMNS, AMOUNT] : COLUMNS,
    rows: [[row('合计', { ...report, label: '全部' }), ...parts]],
  };
}
