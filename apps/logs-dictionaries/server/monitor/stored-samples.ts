import { MONITOR_KEPT_DAYS } from '@qmc/contract';
import { upsert } from '@qmc/server-kit';
import type { SlowStatement } from '@qmc/database';
import { DAY, hashSecret, MINUTE, timestamp, trustedTime } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import type { InstanceReport, Sample } from './sampler';

export const SAMPLE_MS = 15_000;
/** An instance that has sent no sample for this long is shown as lost. */
export const SILENT_MS = MINUTE;
const KEPT_MS = MONITOR_KEPT_DAYS * DAY;
const MAX_SLOW_QUERIES = 200;

export interface Instance {
  id: string;
  /** Host and port, which outlast a restart. */
  name: string;
}

async function addSlowQueries({ db }: WriteContext, queries: readonly SlowStatement[]): Promise<void> {
  for (const query of queries) {
    const id = hashSecret(query.statement);
    const known = await db.selectFrom('slowQuery').selectAll().where('id', '=', id).executeTakeFirst();
    const sums = {
      runs: query.runs + (known?.runs ?? 0),
      totalMs: query.totalMs + (known?.totalMs ?? 0),
      maxMs: Math.max(query.maxMs, known?.maxMs ?? 0),
      lastAt: timestamp(),
    };
    await upsert(db, 'slowQuery', { id }, { statement: query.statement, ...sums });
  }
}

async function dropOld(context: WriteContext, { name }: Instance): Promise<void> {
  const { db } = context;
  const keptFrom = await trustedTime(context, -KEPT_MS);
  await db
    .deleteFrom('monitorSample')
    .where('second', '<', Math.floor(Date.parse(keptFrom) / 1000))
    .execute();
  const latest = db.selectFrom('slowQuery').select('id').orderBy('lastAt', 'desc').limit(MAX_SLOW_QUERIES);
  await db
    .deleteFrom('slowQuery')
    .where((row) => row('lastAt', '<', keptFrom).or('id', 'not in', latest))
    .execute();
  // A process that died stays in view for a day, unless another has taken its place.
  await db
    .deleteFrom('monitorInstance')
    .where('seenAt', '<', timestamp(-2 * SAMPLE_MS))
    .where((row) => row('name', '=', name).or('seenAt', '<', timestamp(-DAY)))
    .execute();
}

export async function storeSample(
  context: WriteContext,
  instance: Instance,
  { sample, report, slow }: { sample: Sample; report: InstanceReport; slow: readonly SlowStatement[] },
): Promise<void> {
  const { db, lock } = context;
  // Instances add to the same slow queries, and drop the same old rows.
  await lock('monitor');
  const latest = { seenAt: timestamp(), report: JSON.stringify(report) };
  await db
    .insertInto('monitorInstance')
    .values({ ...instance, ...latest })
    .onConflict((again) => again.column('id').doUpdateSet(latest))
    .execute();
  await db
    .insertInto('monitorSample')
    .values({ instance: instance.name, ...sample })
    .execute();
  await addSlowQueries(context, slow);
  await dropOld(context, instance);
}

export async function forgetInstance({ db }: WriteContext, id: string): Promise<void> {
  await db.deleteFrom('monitorInstance').where('id', '=', id).execute();
}

/** All of it is transient: the monitor fills these again, so no backup needs them. */
declare module '@qmc/database' {
  interface Tables {
    /** One row for each server process. `report` is JSON: see `InstanceReport`. */
    monitorInstance: { id: string; name: string; seenAt: string; report: string };
    /** The counts and `…Ms` sums are of the `spanMs` since that process's last sample. */
    monitorSample: {
      instance: string;
      /** Since 1970. A number, so that both engines can group by it. */
      second: number;
      spanMs: number;
      cpuMs: number;
      requests: number;
      failures: number;
      requestMs: number;
      slowQueries: number;
      cacheHits: number;
      cacheMisses: number;
      loopDelayMs: number;
      residentBytes: number;
      diskFreeBytes: number;
      databaseBytes: number;
      connections: number | null;
      pendingJobs: number;
    };
    slowQuery: {
      id: string;
      statement: string;
      runs: number;
      totalMs: number;
      maxMs: number;
      lastAt: string;
    };
  }
}
