import { horizon, timestamp, upsert } from '@qmc/database';
import type { Tables } from '@qmc/database';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Context, Handle, WriteContext } from '../core/context';
import { stallOf } from './stalls';

export const LEASE_MS = 15_000;
export const BEAT_MS = 2000;
const MISSED_BEATS = 3;

/** A job at work, as the account that asked for it. Its `write` commits only while it holds the lease. */
export interface RunningJob extends Handle {
  id: string;
  /** Aborted when the lease is lost, the job is cancelled or the server stops. */
  signal: AbortSignal;
  /**
   * A `write` for noting what has happened outside, and cannot be done again. It commits until another worker
   * has taken over, even while the server stops, and its work is repeated if the database was busy.
   */
  settle: Handle['write'];
}

/** Long work. It may be started again at any point, so it keeps its progress in the rows that it writes. */
export interface JobKind {
  kind: string;
  /** What the monitor calls it, in Chinese. */
  label: string;
  run(job: RunningJob): Promise<void>;
  /** Called as the system once a job has been given up or cancelled, with what its owner may be told. */
  onFailure?(context: WriteContext, id: string, reason: string): Promise<void>;
  /**
   * Called as the system before an operator's retry, to undo `onFailure` or to throw a `Refusal`. Without it,
   * the monitor offers no retry.
   */
  onRetry?(context: WriteContext, id: string): Promise<void>;
}

/** The columns of a job that no worker has tried yet. */
export function freshStart(): Omit<
  Tables['job'],
  'id' | 'kind' | 'actorId' | 'address' | 'limitedTo' | 'byCommand'
> {
  const now = timestamp();
  return {
    state: 'pending',
    lease: null,
    leaseUntil: now,
    attempts: 0,
    error: null,
    queuedAt: now,
    endedAt: null,
    cancelledBy: null,
  };
}

export function isUnheld(row: ExpressionBuilder<Tables, 'job'>): Expression<SqlBool> {
  return row('lease', 'is', null).or('leaseUntil', '<=', timestamp()).or('leaseUntil', '>', horizon());
}

export function cancelReason(login: string): string {
  return `任务已被 ${login} 取消`;
}

/** The `actorId` of a job that the server itself has queued. */
export const SYSTEM_JOB = '';

type Owner = Pick<Tables['job'], 'actorId' | 'address' | 'limitedTo' | 'byCommand'>;

async function queue({ db }: WriteContext, kind: string, id: string, owner: Owner): Promise<void> {
  const job = { ...freshStart(), ...owner, kind };
  await upsert(db, 'job', { id }, job);
}

/**
 * Has the job run once the transaction commits; call `wakeJobs` then. If it is running already, that worker
 * loses its lease. `id` is that of the job's subject.
 */
export async function queueJob(context: WriteContext, kind: string, id: string): Promise<void> {
  const { actor, origin } = context;
  if (actor.id === null) throw new Error('A job runs as an account');
  await queue(context, kind, id, {
    actorId: actor.id,
    address: origin.address,
    limitedTo: actor.limitedTo ? JSON.stringify(actor.limitedTo) : null,
    byCommand: origin.requestId === null ? 1 : 0,
  });
}

/** As `queueJob`, for work that is nobody's, and runs with the server's own rights. */
export function queueSystemJob(context: WriteContext, kind: string, id: string): Promise<void> {
  return queue(context, kind, id, { actorId: SYSTEM_JOB, address: null, limitedTo: null, byCommand: 0 });
}

export function findJob({ db }: Context, id: string): Promise<Tables['job'] | undefined> {
  return db.selectFrom('job').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Why a job is not moving. A server takes an interrupted one up again when its lease has run out. */
export function haltOf(job: Tables['job'] | undefined): 'interrupted' | 'failed' | null {
  if (job?.state === 'failed') return 'failed';
  if (job?.state === 'pending' && stallOf(job.id)) return 'interrupted';
  if (job?.state !== 'pending' || !(job.lease ?? job.byCommand)) return null;
  const lastSign = Date.parse(job.leaseUntil) - (job.lease ? LEASE_MS : 0);
  return Date.now() - lastSign > MISSED_BEATS * BEAT_MS ? 'interrupted' : null;
}

declare module '../core/module' {
  interface Feature {
    /** The kinds of long work that it queues with `queueJob`. */
    jobs?: readonly JobKind[];
  }
}
