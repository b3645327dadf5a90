import { JOB_STATES } from '@qmc/contract';
import { cacheFigures, registered } from '@qmc/server-kit';
import type { Store } from '@qmc/server-kit';
import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';
import { diskSpace } from './disk';
import { countJobs } from './job-states';

type Reading = readonly [labels: Record<string, string>, value: number];

/** Adds one metric to a scrape. A name that ends in `_total` is a counter. */
type Report = (name: string, help: string, readings: number | readonly Reading[]) => void;

// One for the process, as its observers cannot be stopped.
let processMetrics: Registry | undefined;

function ofProcess(): Registry {
  if (!processMetrics) collectDefaultMetrics({ register: (processMetrics = new Registry()) });
  return processMetrics;
}

function reportTo(registry: Registry): Report {
  return (name, help, given) => {
    const readings: readonly Reading[] = typeof given === 'number' ? [[{}, given]] : given;
    const options = { name, help, labelNames: Object.keys(readings[0]?.[0] ?? {}), registers: [registry] };
    const metric = name.endsWith('_total') ? new Counter(options) : new Gauge(options);
    for (const [labels, value] of readings) metric.inc(labels, value);
  };
}

async function reportDatabase({ database }: Store, report: Report): Promise<void> {
  const { bytes, connections, pool } = await database.usage();
  const { queries, slow, ms } = database.queries.totals;
  report('qmc_database_size_bytes', 'Size of the database', bytes);
  report('qmc_database_queries_total', 'Queries run', queries);
  report('qmc_database_query_seconds_total', 'Time spent in queries', ms / 1000);
  report('qmc_database_slow_queries_total', 'Queries that took 200 ms or more', slow);
  if (!connections || !pool) return;
  report('qmc_database_connections', 'Connections of all clients to the database', connections.open);
  report('qmc_database_connections_limit', "PostgreSQL's max_connections", connections.limit);
  report('qmc_database_pool_connections', 'Connections of this process', [
    [{ state: 'busy' }, pool.busy],
    [{ state: 'idle' }, pool.idle],
  ]);
  report('qmc_database_pool_waiting', 'Queries that wait for a connection', pool.waiting);
}

async function reportJobs({ system, catalog }: Store, report: Report): Promise<void> {
  const count = await countJobs(system);
  report(
    'qmc_jobs',
    'Jobs of the whole store',
    registered(catalog, 'jobs').flatMap(({ kind }) =>
      JOB_STATES.map((state): Reading => [{ kind, state }, count(state, kind)]),
    ),
  );
}

function reportCaches(report: Report): void {
  const each = (figure: 'entries' | 'hits' | 'misses'): Reading[] =>
    cacheFigures().map((cache) => [{ cache: cache.name }, cache[figure]]);
  report('qmc_cache_entries', 'Entries in a cache', each('entries'));
  report('qmc_cache_hits_total', 'Look-ups that a cache answered', each('hits'));
  report('qmc_cache_misses_total', 'Look-ups that a cache could not answer', each('misses'));
}

/** Everything is read at the scrape, so that no figure is older than it seems. */
export async function renderMetrics(store: Store, requests: Registry): Promise<string> {
  const scraped = new Registry();
  const report = reportTo(scraped);
  const { freeBytes, totalBytes } = await diskSpace(store.system.dataDir);
  report('qmc_disk_free_bytes', 'Free space on the disk of the data folder', freeBytes);
  report('qmc_disk_size_bytes', 'Size of the disk of the data folder', totalBytes);
  await reportDatabase(store, report);
  await reportJobs(store, report);
  reportCaches(report);
  return Registry.merge([requests, scraped, ofProcess()]).metrics();
}
