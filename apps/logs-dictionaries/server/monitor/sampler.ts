import { totalmem } from 'node:os';
import type { IntervalHistogram } from 'node:perf_hooks';
import type { DatabaseUsage } from '@qmc/database';
import { cacheFigures, timestamp } from '@qmc/server-kit';
import type { CacheFigures, Tables, Store } from '@qmc/server-kit';
import { diskSpace } from './disk';
import type { DiskSpace } from './disk';
import type { RequestCounts } from './requests';

export const LOOP_RESOLUTION_MS = 20;

export type Sample = Omit<Tables['monitorSample'], 'instance'>;

/** How one process stood at its latest sample. */
export interface InstanceReport {
  startedAt: string;
  pid: number;
  node: string;
  /** Of one core. */
  cpuPercent: number;
  residentBytes: number;
  heapBytes: number;
  machineBytes: number;
  loopDelayMs: number;
  disk: DiskSpace;
  database: DatabaseUsage;
  caches: CacheFigures[];
}

type Counters = Pick<
  Sample,
  'spanMs' | 'cpuMs' | 'requests' | 'failures' | 'requestMs' | 'slowQueries' | 'cacheHits' | 'cacheMisses'
>;

function readCounters({ database }: Store, { totals }: RequestCounts): Counters {
  const { user, system } = process.cpuUsage();
  const caches = cacheFigures();
  return {
    spanMs: Math.round(performance.now()),
    cpuMs: Math.round((user + system) / 1000),
    requests: totals.requests,
    failures: totals.failures,
    requestMs: Math.round(totals.ms),
    slowQueries: database.queries.totals.slow,
    cacheHits: caches.reduce((sum, { hits }) => sum + hits, 0),
    cacheMisses: caches.reduce((sum, { misses }) => sum + misses, 0),
  };
}

function since(before: Counters, now: Counters): Counters {
  const change = { ...now };
  for (const name of Object.keys(now) as (keyof Counters)[]) change[name] -= before[name];
  return change;
}

/** Returns a function that measures this process, and what it has done since the last call. */
export function sampler(
  store: Store,
  requests: RequestCounts,
  loop: IntervalHistogram,
): () => Promise<{ sample: Sample; report: InstanceReport }> {
  const startedAt = timestamp(-process.uptime() * 1000);
  let before = readCounters(store, requests);
  return async () => {
    const [disk, database, { pendingJobs }] = await Promise.all([
      diskSpace(store.system.dataDir),
      store.database.usage(),
      store.system.db
        .selectFrom('job')
        .select(({ fn }) => fn.countAll<number>().as('pendingJobs'))
        .where('state', '=', 'pending')
        .executeTakeFirstOrThrow(),
    ]);
    const now = readCounters(store, requests);
    const done = since(before, now);
    before = now;
    // The histogram holds the whole time between its ticks, in nanoseconds.
    const loopDelayMs = Math.max(0, Math.round(loop.max / 1e6) - LOOP_RESOLUTION_MS);
    loop.reset();
    const { rss: residentBytes, heapUsed: heapBytes } = process.memoryUsage();
    return {
      sample: {
        ...done,
        second: Math.floor(Date.now() / 1000),
        loopDelayMs,
        residentBytes,
        diskFreeBytes: disk.freeBytes,
        databaseBytes: database.bytes,
        connections: database.connections?.open ?? null,
        pendingJobs,
      },
      report: {
        startedAt,
        pid: process.pid,
        node: process.versions.node,
        cpuPercent: (100 * done.cpuMs) / Math.max(done.spanMs, 1),
        residentBytes,
        heapBytes,
        // A container's limit, if it has one.
        machineBytes: Math.min(totalmem(), process.constrainedMemory() || Infinity),
        loopDelayMs,
        disk,
        database,
        caches: cacheFigures(),
      },
    };
  };
}
