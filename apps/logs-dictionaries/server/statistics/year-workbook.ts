import type { Cell } from '@qmc/spreadsheet';
import type { Context } from '@qmc/server-kit';
import type { OutputTable } from '@qmc/spreadsheet';
import type { Report, YearReport } from '../../contract';
import { reportOf } from './report';
import { sheetOf } from './sheet';

const numeric = (value: string | null | undefined): Cell => (value ? { number: Number(value) } : null);

/** The summary first, and then a sheet for each part of the work, with its figures' breakdowns. */
export async function yearWorkbook(
  context: Context,
  { year, from, to, lines }: YearReport,
): Promise<OutputTable> {
  const reports: Report[] = [];
  for (const name of new Set(lines.map(({ figure }) => figure)))
    reports.push(await reportOf(context, name, { from, to }));
  return {
    name: `${year} 年度总览`,
    columns: [
      { header: '类别', kind: 'text', width: 12 },
      { header: '项目', kind: 'text', width: 24 },
      { header: '单位', kind: 'text', width: 6 },
      { header: `${year} 年`, kind: 'number', width: 14 },
      { header: `${year - 1} 年`, kind: 'number', width: 14 },
      { header: '增减', kind: 'number', width: 14 },
      { header: '增幅（%）', kind: 'number', width: 11 },
      { header: '本年口径', kind: 'text', width: 44 },
      { header: '上年口径', kind: 'text', width: 44 },
      { header: '说明', kind: 'text', width: 44 },
    ],
    rows: [
      lines.map(({ group, label, unit, years, change, growth, note }) => [
        group,
        label,
        unit,
        ...[...years.map(({ value }) => value), change, growth].map(numeric),
        ...years.map(({ when }) => when),
        note,
      ]),
    ],
    more: [...new Set(reports.map(({ group }) => group))].map((name) =>
      sheetOf(
        name,
        reports.filter(({ group }) => group === name),
      ),
    ),
  };
}
