import { figuresFor, totalOfFigure } from '@qmc/records/server';
import { audit, route, sendTable, TABLE_TYPES } from '@qmc/server-kit';
import type { Feature } from '@qmc/server-kit';
import { writeTable } from '@qmc/spreadsheet';
import {
  EXPORT_STATISTICS,
  exportReport,
  periodInWords,
  selectFigures,
  selectReport,
  STATISTICS_RESOURCE,
  VIEW_STATISTICS,
} from '../../contract';
import { periodOf, reportOf } from './report';
import { sheetOf } from './sheet';

const roles = [
  'certification-clerk',
  'certification-director',
  'finance-auditor',
  'read-only-auditor',
] as const;

export const statistics: Feature = {
  routes: [
    route(selectFigures, async (input, call) => {
      const period = periodOf(input);
      const totals = [];
      for (const figure of figuresFor(call)) totals.push(await totalOfFigure(call, figure, period));
      return totals;
    }),
    route(selectReport, (input, call) => reportOf(call, input.figure, periodOf(input))),
    route(
      exportReport,
      async ({ figure, format = 'xlsx', ...ends }, call) => {
        const period = periodOf(ends);
        const report = await reportOf(call, figure, period);
        const words = periodInWords(report, period);
        const sheet = sheetOf(report, words);
        const summary = `导出${sheet.name}，${words}`;
        await call.write((context) =>
          audit(context, { action: 'export', resource: STATISTICS_RESOURCE, summary }),
        );
        return sendTable(call.reply, sheet.name, format, writeTable(format, sheet));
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
