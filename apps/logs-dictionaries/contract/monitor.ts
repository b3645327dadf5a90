import { defineOperation, MONITOR_PAGE } from '@qmc/contract';
import * as z from 'zod/mini';

export const MANAGE_PERMISSION = 'monitor:manage';
export const METRICS_PERMISSION = 'monitor:metrics';

const reading = {
  method: 'POST',
  access: { permission: MONITOR_PAGE.permission },
  resource: 'monitor',
} as const;

const instanceSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** It has stopped reporting without saying goodbye. Its figures are those of `seenAt`. */
  lost: z.boolean(),
  seenAt: z.string(),
  startedAt: z.string(),
  pid: z.int(),
  node: z.string(),
  cpuPercent: z.number(),
  residentBytes: z.number(),
  heapBytes: z.number(),
  machineBytes: z.number(),
  loopDelayMs: z.number(),
  disk: z.object({ totalBytes: z.number(), freeBytes: z.number(), nearlyFull: z.boolean() }),
  pool: z.nullable(z.object({ busy: z.int(), idle: z.int(), waiting: z.int() })),
});
export type MonitoredInstance = z.output<typeof instanceSchema>;

/** Summed over the instances that are running. */
const cacheSchema = z.object({
  name: z.string(),
  label: z.string(),
  entries: z.number(),
  maxEntries: z.number(),
  hits: z.number(),
  misses: z.number(),
});
export type MonitoredCache = z.output<typeof cacheSchema>;

const statusSchema = z.object({
  instances: z.array(instanceSchema),
  /** Null until the first sample. */
  database: z.nullable(
    z.object({
      engine: z.string(),
      version: z.string(),
      bytes: z.number(),
      connections: z.nullable(z.object({ open: z.int(), limit: z.int() })),
    }),
  ),
  caches: z.array(cacheSchema),
});
export type MonitorStatus = z.output<typeof statusSchema>;

export const monitorStatus = defineOperation({
  ...reading,
  path: '/api/systemManage/monitor/selectStatus',
  summary: '各实例最新的采样，以及数据库和缓存的状况',
  output: statusSchema,
});

export const PERIODS = {
  hour: { label: '1 小时', seconds: 3600, step: 30 },
  day: { label: '24 小时', seconds: 86_400, step: 600 },
  week: { label: '7 天', seconds: 604_800, step: 3600 },
};
export type Period = keyof typeof PERIODS;

/** One value for each of `times`, and null where there was no sample. */
const line = z.array(z.nullable(z.number()));

const historySchema = z.object({
  /** The start of each step, in milliseconds since 1970. */
  times: z.array(z.number()),
  instances: z.array(
    z.object({
      name: z.string(),
      cpuPercent: line,
      residentBytes: line,
      loopDelayMs: line,
      diskFreeBytes: line,
      requestsPerMinute: line,
      meanRequestMs: line,
    }),
  ),
  failures: line,
  databaseBytes: line,
  connections: line,
  slowQueries: line,
  cacheHitPercent: line,
  pendingJobs: line,
});
export type MonitorHistory = z.output<typeof historySchema>;

export const monitorHistory = defineOperation({
  ...reading,
  path: '/api/systemManage/monitor/selectHistory',
  summary: '最近一小时、一天或一周的等间隔采样',
  input: z.strictObject({ period: z.optional(z.enum(Object.keys(PERIODS) as Period[])) }),
  output: historySchema,
});

const slowQuerySchema = z.object({
  id: z.string(),
  statement: z.string(),
  runs: z.number(),
  totalMs: z.number(),
  maxMs: z.number(),
  lastAt: z.string(),
});
export type SlowQuery = z.output<typeof slowQuerySchema>;

export const slowQueries = defineOperation({
  ...reading,
  path: '/api/systemManage/monitor/selectSlowQueries',
  summary: '慢语句（不含参数值），最新的在前',
  output: z.object({ thresholdMs: z.int(), queries: z.array(slowQuerySchema) }),
});

export const cacheClear = defineOperation({
  path: '/api/systemManage/cache/clear',
  summary: '清空所有实例上的一个缓存',
  access: { permission: MANAGE_PERMISSION },
  resource: 'monitor',
  input: z.strictObject({ name: z.string().check(z.maxLength(100)) }),
});

export const metrics = defineOperation({
  method: 'GET',
  path: '/metrics',
  summary: '本实例的指标，Prometheus 文本格式',
  access: { permission: METRICS_PERMISSION },
  resource: 'monitor',
  output: z.string(),
});
