import { timestamp } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import type { MonitoredCache, MonitorStatus } from '../../contract';
import { isNearlyFull } from './disk';
import type { InstanceReport } from './sampler';
import { SILENT_MS } from './stored-samples';

function sumCaches(caches: readonly MonitoredCache[]): MonitoredCache[] {
  const sums = new Map<string, MonitoredCache>();
  for (const cache of caches) {
    const sum = sums.get(cache.name);
    if (!sum) sums.set(cache.name, { ...cache });
    else
      for (const figure of ['entries', 'maxEntries', 'hits', 'misses'] as const) sum[figure] += cache[figure];
  }
  return [...sums.values()];
}

/** Only from the database, so that every instance gives the same answer. */
export async function readStatus({ db }: Context): Promise<MonitorStatus> {
  const rows = await db.selectFrom('monitorInstance').selectAll().orderBy('seenAt', 'desc').execute();
  const instances = rows.map(({ report, ...row }) => ({
    ...row,
    ...(JSON.parse(report) as InstanceReport),
    lost: row.seenAt < timestamp(-SILENT_MS),
  }));
  return {
    instances: instances
      .map(({ disk, database, ...instance }) => ({
        ...instance,
        disk: { ...disk, nearlyFull: isNearlyFull(disk) },
        pool: database.pool,
      }))
      .sort((a, b) => a.name.localeCompare(b.name)),
    database: instances[0]?.database ?? null,
    caches: sumCaches(instances.filter(({ lost }) => !lost).flatMap(({ caches }) => caches)),
  };
}
