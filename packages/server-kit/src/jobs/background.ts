import { HOUR, MINUTE } from '@qmc/database';
import type { FastifyBaseLogger } from 'fastify';
import { tryLogError } from '../audit/error-log';
import { newRequestId } from '../audit/origin';
import { assertUnique, declaredBy, registered } from '../core/catalog';
import { noteTime } from '../core/clock';
import type { Handle, Store } from '../core/context';
import { outageOf } from '../core/outage';
import { sweepLooseFiles } from '../files/loose-files';
import { isUnheld } from './jobs';
import { runJob } from './run-job';

const POLL_MS = 1000;
const SWEEP_MS = 5000;
const SOON_MS = 5000;
// More than one, so that a small job need not wait for a large one; by kind, as some kinds take hours.
const AT_ONCE_OF_A_KIND = 3;

/** Whether a failure is worth logging. An outage fails several tasks each second, all alike. */
function outagesOnceAMinute(): (error: unknown) => boolean {
  const quietUntil = new Map<string, number>();
  return (error) => {
    const outage = outageOf(error)?.message;
    if (outage === undefined) return true;
    if (Date.now() < (quietUntil.get(outage) ?? 0)) return false;
    quietUntil.set(outage, Date.now() + MINUTE);
    return true;
  };
}

/** Works off the store's jobs, whichever instance queued them, until the returned function is called. */
export function workInBackground(store: Store, log: FastifyBaseLogger): () => Promise<void> {
  const { modules } = store.catalog;
  const kinds = registered(store.catalog, 'jobs');
  assertUnique('job kind', kinds, 'kind');
  const ticking = new Set<unknown>();
  const running = new Map<string, { kind: string; stop: AbortController }>();
  const tasks = new Set<Promise<unknown>>();
  const closing = new AbortController();
  const isNews = outagesOnceAMinute();
  const track = (place: string, task: Promise<unknown>): void => {
    const logged: Promise<unknown> = task
      .catch((error: unknown) => {
        if (!isNews(error)) return;
        const requestId = newRequestId();
        log.error({ err: error, reqId: requestId, place }, 'Background work failed');
        const handle = store.as(store.system.actor, { address: null, requestId });
        return tryLogError(handle, { source: 'background', error, place });
      })
      .finally(() => tasks.delete(logged));
    tasks.add(logged);
  };

  function runEach(key: 'hourly' | 'soonAndHourly'): void {
    for (const module of modules)
      for (const task of declaredBy(module, key))
        track(`定时整理（${module.name}）`, task(store.system, closing.signal));
  }

  function runHourly(): void {
    track('定时整理', store.system.write(noteTime));
    runEach('hourly');
  }

  function tick(): void {
    for (const module of modules) {
      for (const task of declaredBy(module, 'everySecond').filter((each) => !ticking.has(each))) {
        ticking.add(task);
        track(
          `定时任务（${module.name}）`,
          task(store.system, closing.signal).finally(() => ticking.delete(task)),
        );
      }
    }
  }

  async function startDueJobs(): Promise<void> {
    // No limit, or the queue of one kind could hide the jobs of another.
    const due = await store.system.db
      .selectFrom('job')
      .select(['id', 'kind'])
      .where('state', '=', 'pending')
      .where('byCommand', '=', 0)
      .where(isUnheld)
      .orderBy('leaseUntil')
      .execute();
    for (const { id, kind } of due) {
      const alike = [...running.values()].filter((each) => each.kind === kind);
      // A kind that is unknown here is a newer program's, and waits for it.
      if (!kinds.some((each) => each.kind === kind)) continue;
      if (closing.signal.aborted || running.has(id) || alike.length >= AT_ONCE_OF_A_KIND) continue;
      const stop = new AbortController();
      running.set(id, { kind, stop });
      // The next step of the same job may be queued already.
      track(
        '后台任务',
        runJob(store, kinds, id, stop)
          .finally(() => running.delete(id))
          // Not at once after a failure, or a job that cannot even be claimed would be tried without a pause.
          .then(poll, (error: unknown) => {
            // The exception log has it already, under the id that the job's owner is shown.
            if (isNews(error)) log.error({ err: error, job: id }, 'A job failed');
          }),
      );
    }
  }

  function poll(): void {
    if (!closing.signal.aborted) track('查找后台任务', startDueJobs());
  }
  const sweep = (): void => track('清理无主文件', sweepLooseFiles(store.system));

  const timers = [
    setInterval(poll, POLL_MS),
    setInterval(tick, POLL_MS),
    setInterval(sweep, SWEEP_MS),
    setInterval(() => track('补齐新增的列', store.catchUp(closing.signal)), MINUTE),
    setInterval(runHourly, HOUR),
    setTimeout(runEach, SOON_MS, 'soonAndHourly'),
    setInterval(runEach, HOUR, 'soonAndHourly'),
  ];
  for (const timer of timers) timer.unref();
  store.onJobQueued(poll);
  runHourly();
  sweep();
  return async () => {
    closing.abort();
    for (const timer of timers) clearInterval(timer);
    for (const { stop } of running.values()) stop.abort();
    await Promise.all(tasks);
  };
}

/** One that fails is logged, and keeps no other from running. Long work stops once `signal` is aborted. */
type TimedTask = (system: Handle, signal: AbortSignal) => Promise<unknown>;

declare module '../core/module' {
  interface Feature {
    /** Each runs when a server starts and then hourly, on every instance. */
    hourly?: readonly TimedTask[];
    /** As `hourly`, for work that reads much: its first run waits until a start is over. */
    soonAndHourly?: readonly TimedTask[];
    /** Each runs every second on every instance, for what is due at a set time. It should write only if something is. */
    everySecond?: readonly TimedTask[];
  }
}
