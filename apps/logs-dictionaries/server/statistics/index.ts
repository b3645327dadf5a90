import { figuresFor, totalsOfFigures } from '@qmc/records/server';
import { audit, route, sendTable, TABLE_TYPES } from '@qmc/server-kit';
import type { Feature, Handle } from '@qmc/server-kit';
import { writeTable } from '@qmc/spreadsheet';
import {
  EXPORT_STATISTICS,
  exportReport,
  exportYear,
  selectFigures,
  selectReport,
  selectYear,
  STATISTICS_RESOURCE,
  VIEW_STATISTICS,
} from '../../contract';
import { periodOf, reportOf } from './report';
import { sheetOf } from './sheet';
import { yearReport } from './year';
import { yearWorkbook } from './year-workbook';

const roles = [
  'certification-clerk',
  'certification-director',
  'finance-auditor',
  'read-only-auditor',
] as const;

async function logExport(handle: Handle, summary: string): Promise<void> {
  await handle.write((context) =>
    audit(context, { action: 'export', resource: STATISTICS_RESOURCE, summary }),
  );
}

export const statistics: Feature = {
  routes: [
    route(selectFigures, (input, call) => totalsOfFigures(call, figuresFor(call), periodOf(input))),
    route(selectReport, (input, call) => reportOf(call, input.figure, periodOf(input))),
    route(
      exportReport,
      async ({ figure, format = 'xlsx', ...ends }, call) => {
        const report = await reportOf(call, figure, periodOf(ends));
        const sheet = sheetOf(`${report.label}统计`, [report]);
        await logExport(call, `导出${sheet.name}，${report.when}`);
        return sendTable(call.reply, sheet.name, format, writeTable(format, sheet));
      },
      { produces: TABLE_TYPES.xlsx },
    ),
    route(selectYear, ({ year, detailed }, call) => yearReport(call, year, detailed)),
    route(
      exportYear,
      async ({ year }, call) => {
        const workbook = await yearWorkbook(call, await yearReport(call, year));
        await logExport(call, `导出 ${year} 年度统计报告`);
        return sendTable(call.reply, `${year}年度统计报告`, 'xlsx', writeTable('xlsx', workbook));
      },
      { produces: TABLE_TYPES.xlsx },
    ),
  ],
  permissions: [
    { code: VIEW_STATISTICS, label: '查看统计分析', roles },
    { code: EXPORT_STATISTICS, label: '导出统计分析', roles },
  ],
  menus: [
    {
      top: 'business',
      name: '统计报表',
      icon: 'chart',
      url: '/reports',
      // After the groups of every domain.
      position: 9000,
      pages: [
        {
          name: '统计分析',
          icon: 'chart',
          url: '/statistics',
          screen: 'Statistics',
          permission: VIEW_STATISTICS,
        },
      ],
    },
  ],
};
