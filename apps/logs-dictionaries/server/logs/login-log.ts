import { deviceOf } from '@qmc/contract';
import { route } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { loginLog, loginLogApi } from '../../contract';
import type { LoginEntry } from '../../contract';
import { ENTRY_COLUMNS, labelOf, unitNameIn } from './entry-columns';
import { logRoutes, ORIGIN_COLUMNS, TIME_COLUMN } from './log-routes';
import { getEntry } from './read-log';
import type { Log, LogRow } from './read-log';

type Row = LogRow & Omit<LoginEntry, 'labels'>;

const log: Log<Row> = {
  type: loginLog,
  entries: ({ db }) =>
    db
      .selectFrom('loginLog')
      .select([...ENTRY_COLUMNS, 'accountId as createdBy', unitNameIn('loginLog')])
      .select(['login', 'event', 'outcome', 'userAgent']),
};

function present(row: Row): LoginEntry {
  const labels = {
    outcome: labelOf(loginLog, 'outcome', row.outcome),
    event: labelOf(loginLog, 'event', row.event),
  };
  return { ...row, labels };
}

export const loginLogRoutes: Route[] = [
  route(loginLogApi.detail, async ({ id }, call) => present(await getEntry(call, log, id))),
  ...logRoutes(loginLogApi, log, present, {
    present: (rows) => Promise.resolve(rows.map(present)),
    columns: [
      TIME_COLUMN,
      ['用户名', 18, ({ login }) => login],
      ['姓名', 14, ({ accountName }) => accountName],
      ['结果', 8, ({ labels }) => labels.outcome],
      ['事件', 20, ({ labels }) => labels.event],
      ...ORIGIN_COLUMNS,
      ['设备', 20, ({ userAgent }) => deviceOf(userAgent)],
      ['浏览器标识', 60, ({ userAgent }) => userAgent],
    ],
  }),
];
