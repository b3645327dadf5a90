import type { Context, Tables } from '@qmc/server-kit';
import { sql } from 'kysely';
import { PERIODS } from '../../contract';
import type { MonitorHistory, Period } from '../../contract';

const SUMMED = [
  'spanMs',
  'cpuMs',
  'requests',
  'failures',
  'requestMs',
  'slowQueries',
  'cacheHits',
  'cacheMisses',
] as const;
// A mean would hide the very peak that an operator looks for.
const PEAKS = ['loopDelayMs', 'residentBytes', 'databaseBytes', 'connections', 'pendingJobs'] as const;

/** The samples of one instance within one step. */
type SampleRow = Omit<Tables['monitorSample'], 'second'> & { step: number };

function stepsSince({ db }: Context, first: number, seconds: number): Promise<SampleRow[]> {
  return db
    .selectFrom('monitorSample')
    .select((row) => [
      'instance',
      // Written out, as SQLite would take a parameter for a fraction.
      sql<number>`${sql.ref('second')} / ${sql.lit(seconds)}`.as('step'),
      row.fn.min('diskFreeBytes').as('diskFreeBytes'),
      ...SUMMED.map((name) => row.cast<number>(row.fn.sum(name), 'bigint').as(name)),
      ...PEAKS.map((name) => row.fn.max(name).as(name)),
    ])
    .where('second', '>=', first * seconds)
    .groupBy(['instance', 'step'])
    .$castTo<SampleRow>()
    .execute();
}

const sum = (steps: readonly SampleRow[], name: (typeof SUMMED)[number]): number =>
  steps.reduce((total, step) => total + step[name], 0);

function peak(steps: readonly SampleRow[], name: (typeof PEAKS)[number]): number | null {
  const values = steps.flatMap((step) => step[name] ?? []);
  return values.length > 0 ? Math.max(...values) : null;
}

function ratio(part: number, whole: number, unit = 1): number | null {
  return whole > 0 ? Math.round((10 * unit * part) / whole) / 10 : null;
}

export async function readHistory(context: Context, period: Period): Promise<MonitorHistory> {
  const { seconds, step: length } = PERIODS[period];
  const now = Math.floor(Date.now() / 1000 / length);
  const steps = await stepsSince(context, now - seconds / length + 1, length);
  // From the first sample, or a new store's charts would be nearly all blank.
  const first = steps.reduce((least, { step }) => Math.min(least, step), now);
  const slots = Array.from({ length: now - first + 1 }, (): SampleRow[] => []);
  for (const each of steps) slots[each.step - first]?.push(each);
  // The step that has just begun is no gap.
  if (slots.at(-1)?.length === 0) slots.pop();

  const ofAll = (value: (found: SampleRow[]) => number | null): (number | null)[] =>
    slots.map((found) => (found.length > 0 ? value(found) : null));
  const instances = [...new Set(steps.map(({ instance }) => instance))].sort().map((name) => {
    const own = slots.map((found) => found.find(({ instance }) => instance === name));
    const line = (value: (step: SampleRow) => number | null): (number | null)[] =>
      own.map((step) => (step ? value(step) : null));
    return {
      name,
      cpuPercent: line(({ cpuMs, spanMs }) => ratio(cpuMs, spanMs, 100)),
      residentBytes: line(({ residentBytes }) => residentBytes),
      loopDelayMs: line(({ loopDelayMs }) => loopDelayMs),
      diskFreeBytes: line(({ diskFreeBytes }) => diskFreeBytes),
      requestsPerMinute: line(({ requests, spanMs }) => ratio(requests, spanMs, 60_000)),
      meanRequestMs: line(({ requestMs, requests }) => ratio(requestMs, requests)),
    };
  });
  return {
    times: slots.map((_found, index) => (first + index) * length * 1000),
    instances,
    failures: ofAll((found) => sum(found, 'failures')),
    databaseBytes: ofAll((found) => peak(found, 'databaseBytes')),
    connections: ofAll((found) => peak(found, 'connections')),
    slowQueries: ofAll((found) => sum(found, 'slowQueries')),
    cacheHitPercent: ofAll((found) =>
      ratio(sum(found, 'cacheHits'), sum(found, 'cacheHits') + sum(found, 'cacheMisses'), 100),
    ),
    pendingJobs: ofAll((found) => peak(found, 'pendingJobs')),
  };
}
