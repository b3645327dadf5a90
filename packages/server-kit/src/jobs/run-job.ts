import { isBusy, isConnectionLost, newId, timestamp } from '@qmc/database';
import type { Db, Tables } from '@qmc/database';
import { findAccount } from '../access/accounts';
import type { Account } from '../access/accounts';
import { loadActor } from '../access/actor';
import { tryLogError } from '../audit/error-log';
import { newRequestId } from '../audit/origin';
import type { Actor } from '../core/actor';
import type { Store, WriteContext } from '../core/context';
import { outageOf } from '../core/outage';
import { Refusal } from '../core/refusal';
import { BEAT_MS, cancelReason, isUnheld, LEASE_MS, SYSTEM_JOB } from './jobs';
import type { JobKind, RunningJob } from './jobs';
import { clearStall, noteStall } from './stalls';

// Beyond this, the job itself is likely what brings its process down.
const MAX_ATTEMPTS = 5;
// Each has waited for the lock already.
const SETTLE_TRIES = 4;

type Job = Tables['job'];

function claim({ system }: Store, id: string): Promise<Job | undefined> {
  return system.write(({ db }) =>
    db
      .updateTable('job')
      .set((row) => ({ lease: newId(), leaseUntil: timestamp(LEASE_MS), attempts: row('attempts', '+', 1) }))
      .where('id', '=', id)
      .where('state', '=', 'pending')
      .where(isUnheld)
      .returningAll()
      .executeTakeFirst(),
  );
}

/** Undefined unless the lease still holds. If so, the job's row is changed, and locked until the transaction ends. */
function whileHeld(
  db: Db,
  { id, lease }: Job,
  change: Partial<Job>,
  evenLate = false,
): Promise<Pick<Job, 'cancelledBy'> | undefined> {
  const own = db.updateTable('job').set(change).where('id', '=', id).where('lease', '=', lease);
  return (evenLate ? own : own.where('leaseUntil', '>', timestamp()))
    .returning('cancelledBy')
    .executeTakeFirst();
}

async function despiteBusy<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBusy(error) || tries === SETTLE_TRIES) throw error;
    }
  }
}

async function ownerOf(db: Db, job: Job): Promise<Account> {
  const account = await findAccount(db, { id: job.actorId });
  if (!account) throw new Refusal(403, '发起任务的账号已停用');
  return account;
}

async function actorOf({ system, catalog }: Store, job: Job): Promise<Actor> {
  if (job.actorId === SYSTEM_JOB) return system.actor;
  const account = await ownerOf(system.db, job);
  const limitedTo = job.limitedTo === null ? undefined : (JSON.parse(job.limitedTo) as string[]);
  return loadActor(system.db, catalog, account, limitedTo);
}

async function work(store: Store, job: Job, kind: JobKind, stop: AbortController): Promise<void> {
  if (job.cancelledBy !== null) throw new Refusal(409, cancelReason(job.cancelledBy));
  if (job.attempts > MAX_ATTEMPTS) throw new Refusal(503, `任务已中断 ${MAX_ATTEMPTS} 次，不再自动重试`);
  const handle = store.as(await actorOf(store, job), { address: job.address, requestId: null });
  const leased = <Result>(
    inner: (context: WriteContext) => Promise<Result>,
    evenLate = false,
  ): Promise<Result> =>
    handle.write(async (context) => {
      const held = await whileHeld(context.db, job, { leaseUntil: timestamp(LEASE_MS) }, evenLate);
      if (!held) {
        stop.abort();
        throw stop.signal.reason;
      }
      if (held.cancelledBy !== null) stop.abort(new Refusal(409, cancelReason(held.cancelledBy)));
      return inner(context);
    });
  // The wait for a busy database can outlast the lease.
  const settle: RunningJob['settle'] = (inner) => despiteBusy(() => leased(inner, true));
  const write: RunningJob['write'] = (inner) =>
    leased(async (context) => {
      stop.signal.throwIfAborted();
      if (job.actorId !== SYSTEM_JOB) await ownerOf(context.db, job);
      return inner(context);
    });
  // A missed beat is made up by the next one, and a lost lease has aborted the work already.
  let beating: Promise<unknown> | undefined;
  const beat = setInterval(() => {
    // One at a time: behind a long transaction, they would take every connection of the pool.
    beating ??= leased(() => Promise.resolve())
      .catch(() => undefined)
      .finally(() => (beating = undefined));
  }, BEAT_MS);
  try {
    await kind.run({ ...handle, write, settle, id: job.id, signal: stop.signal });
  } finally {
    clearInterval(beat);
  }
}

/** Logs an unexpected failure as that of the job's owner, and returns what to tell them. */
async function reportJob(store: Store, job: Job, error: unknown): Promise<string> {
  const requestId = newRequestId();
  const owner = await findAccount(store.system.db, { id: job.actorId }).catch(() => undefined);
  const actor = { ...store.system.actor, ...(owner && { id: owner.id, login: owner.login }) };
  const handle = store.as(actor, { address: job.address, requestId });
  await tryLogError(handle, { source: 'background', error, place: `后台任务（${job.kind}）` });
  return outageOf(error)?.message ?? `服务器出错，请联系管理员（请求编号 ${requestId}）`;
}

/**
 * Runs a job here unless another worker holds it. Aborting `stop` hands it back unfinished. A failure is
 * recorded on the job, and one that is no `Refusal` is also thrown.
 */
export async function runJob(
  store: Store,
  kinds: readonly JobKind[],
  id: string,
  stop = new AbortController(),
): Promise<void> {
  const stall = (error: unknown): never => {
    noteStall(id, error);
    throw error;
  };
  const job = await claim(store, id).catch(stall);
  clearStall(id);
  if (!job) return;
  const kind = kinds.find((each) => each.kind === job.kind);
  // If this fails, the lease runs out and the job is run again.
  const end = (change: Partial<Job>): Promise<void> =>
    despiteBusy(() =>
      store.system.write(async (context) => {
        const held = await whileHeld(context.db, job, { ...change, lease: null });
        // In one transaction, or the job's subject could be left waiting for a job that has ended.
        if (held && change.error) await kind?.onFailure?.(context, id, change.error);
      }),
    ).catch(stall);
  try {
    if (!kind) throw new Error(`There is no kind of job named ${job.kind}`);
    await work(store, job, kind, stop);
  } catch (thrown) {
    // Whatever the work made of being cancelled, that is why it ended.
    const cancelled = stop.signal.reason instanceof Refusal;
    const error: unknown = cancelled ? stop.signal.reason : thrown;
    if (stop.signal.aborted && !cancelled) return end({ attempts: job.attempts - 1 });
    // As if this process had died: any instance goes on with it when the lease has run out.
    if (isConnectionLost(error)) throw error;
    const reason = error instanceof Refusal ? error.message : await reportJob(store, job, error);
    await end({ state: 'failed', error: reason, endedAt: timestamp() });
    if (error instanceof Refusal) return;
    throw error;
  }
  await end({ state: 'done', endedAt: timestamp() });
}
