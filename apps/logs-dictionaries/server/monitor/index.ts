import { MONITOR_PAGE } from '@qmc/contract';
import { SLOW_QUERY_MS } from '@qmc/database';
import { route } from '@qmc/server-kit';
import type { Feature } from '@qmc/server-kit';
import {
  cacheClear,
  MANAGE_PERMISSION,
  metrics,
  METRICS_PERMISSION,
  monitorHistory,
  monitorStatus,
  slowQueries,
} from '../../contract';
import { opsMenu } from '../ops-menu';
import { clearCache } from './cache-clearing';
import { clockAlert } from './clock-alert';
import { readHistory } from './history';
import { jobRoutes } from './jobs';
import { monitorServer } from './monitor';
import { readStatus } from './status';

// The page asks again by itself, all day if it is left open.
const POLLED = { passive: true };

export const monitor: Feature = {
  onServer: monitorServer,
  tiles: [clockAlert],
  transientTables: ['monitorInstance', 'monitorSample', 'slowQuery'],
  routes: [
    route(monitorStatus, (_input, call) => readStatus(call), POLLED),
    route(monitorHistory, ({ period = 'hour' }, call) => readHistory(call, period), POLLED),
    route(
      slowQueries,
      async (_input, { db }) => ({
        thresholdMs: SLOW_QUERY_MS,
        queries: await db.selectFrom('slowQuery').selectAll().orderBy('lastAt', 'desc').execute(),
      }),
      POLLED,
    ),
    route(cacheClear, async ({ name }, call) => {
      await call.write((context) => clearCache(context, name));
      await call.request.server.monitor.obeyClearings();
    }),
    ...jobRoutes,
    route(metrics, (_input, { request }) => request.server.monitor.metrics(), {
      ...POLLED,
      produces: 'text/plain; version=0.0.4; charset=utf-8',
    }),
  ],
  permissions: [
    { code: MONITOR_PAGE.permission, label: '查看系统监控', roles: ['operations'] },
    { code: MANAGE_PERMISSION, label: '清空缓存，重试或取消后台任务', roles: ['operations'] },
    { code: METRICS_PERMISSION, label: '采集监控指标', roles: ['operations'] },
  ],
  menus: opsMenu({
    name: '系统监控',
    icon: 'screen',
    url: MONITOR_PAGE.path,
    screen: 'Monitor',
    permission: MONITOR_PAGE.permission,
  }),
};
