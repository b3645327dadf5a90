import { formatInstant } from '@qmc/contract';
import type { Permission } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import type { RecordType } from '@qmc/records/contract';
import { route, TABLE_TYPES } from '@qmc/server-kit';
import type { Context, Route } from '@qmc/server-kit';
import type { LogApi, LogEntry } from '../../contract';
import { exportLog } from './export-log';
import type { LogColumn, LogSheet } from './export-log';
import { filterOptions } from './filter-options';
import { listEntries } from './read-log';
import type { Log, LogRow } from './read-log';
import { readRetention } from './retention';

export const TIME_COLUMN: LogColumn<LogEntry> = ['时间', 20, ({ createdAt }) => formatInstant(createdAt)];

export const ORIGIN_COLUMNS: LogColumn<LogEntry>[] = [
  ['单位', 16, ({ unitName }) => unitName],
  ['IP 地址', 18, ({ address }) => address],
  ['请求编号', 15, ({ requestId }) => requestId],
];

export function logPermissions(type: RecordType, roles: readonly string[]): Permission[] {
  return [
    { code: permissionOf(type, 'view'), label: `查看${type.label}`, roles },
    { code: permissionOf(type, 'export'), label: `导出${type.label}`, roles },
  ];
}

/** The routes that every log has, short of its detail. None changes or removes an entry. */
export function logRoutes<Row extends LogRow, Entry, Exported>(
  api: Omit<LogApi<Entry>, 'detail'>,
  log: Log<Row>,
  present: (row: Row, context: Context) => Entry,
  sheet: LogSheet<Row, Exported>,
): Route[] {
  return [
    route(api.selectList, async (query, call) => {
      const { content, totalElements } = await listEntries(call, log, query);
      return { content: content.map((row) => present(row, call)), totalElements };
    }),
    route(api.selectOptions, (query, call) => filterOptions(call, log, query)),
    route(api.selectRetention, (_input, call) => readRetention(call)),
    route(api.export, (request, call) => exportLog(call, log, sheet, request), {
      produces: TABLE_TYPES.xlsx,
    }),
  ];
}
