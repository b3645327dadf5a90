import type { Count } from '@qmc/contract';
import type { Cell, OutputColumn, OutputTable } from '@qmc/spreadsheet';
import type { Report } from '../../contract';

const COLUMNS: OutputColumn[] = [
  { header: '统计项目', kind: 'text', width: 14 },
  { header: '统计期间', kind: 'text', width: 36 },
  { header: '分类', kind: 'text', width: 18 },
  { header: '类别', kind: 'text', width: 28 },
  { header: '数量', kind: 'number', width: 10 },
  { header: '单位', kind: 'text', width: 6 },
];
const AMOUNT: OutputColumn = { header: '金额（元）', kind: 'number', width: 16 };

const MEASURE: OutputColumn = { header: '数值', kind: 'number', width: 10 };

/** One flat table, which a CSV can hold and a spreadsheet can filter. */
export function sheetOf(name: string, reports: readonly Report[]): OutputTable {
  const hasAmounts = reports.some(({ amount }) => amount);
  const hasMeasures = reports.some(({ measures }) => measures.some(({ parts }) => parts.length > 0));
  const rows = reports.map((report) => {
    const row = (breakdown: string, { label, count, amount }: Omit<Count, 'address'>): Cell[] => [
      report.label,
      report.when,
      breakdown,
      label,
      { number: count },
      report.unit ?? null,
      ...(hasAmounts ? [amount ? { number: Number(amount) } : null] : []),
    ];
    return [
      row('合计', { ...report, label: '全部' }),
      ...report.breakdowns.flatMap(({ label, parts }) => parts.map((part) => row(label, part))),
      ...report.measures.flatMap(({ label, unit, parts }) =>
        parts.map((part) => [...row(`${label}（${unit}）`, part), { number: part.value }]),
      ),
    ];
  });
  return {
    name,
    columns: [...COLUMNS, ...(hasAmounts ? [AMOUNT] : []), ...(hasMeasures ? [MEASURE] : [])],
    rows,
  };
}
