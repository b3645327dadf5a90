import {
  audit,
  cancelReason,
  freshStart,
  Refusal,
  registered,
  SYSTEM_JOB,
  systemActor,
  timestamp,
} from '@qmc/server-kit';
import type { JobKind, Tables, WriteContext } from '@qmc/server-kit';
import { mayCancel, mayRetry, stateOf } from './job-states';

type Job = Tables['job'];

/** An update that changes nothing locks the row on both engines, and waits for a worker's transaction. */
async function lockJob({ db, catalog }: WriteContext, id: string): Promise<[Job, JobKind | undefined]> {
  const job = await db
    .updateTable('job')
    .set((row) => ({ attempts: row.ref('attempts') }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!job) throw new Refusal(404, '没有这个任务', { en: 'No such job' });
  return [job, registered(catalog, 'jobs').find(({ kind }) => kind === job.kind)];
}

async function change({ db }: WriteContext, id: string, to: Partial<Job>): Promise<void> {
  await db.updateTable('job').set(to).where('id', '=', id).execute();
}

function asSystem(context: WriteContext): WriteContext {
  return { ...context, actor: systemActor(context.catalog) };
}

async function log(
  context: WriteContext,
  action: string,
  verb: string,
  job: Job,
  kind?: JobKind,
): Promise<void> {
  const owner = await context.db
    .selectFrom('account')
    .select('login')
    .where('id', '=', job.actorId)
    .executeTakeFirst();
  const summary = `${verb}${job.actorId === SYSTEM_JOB ? '系统' : ` ${owner?.login ?? job.actorId} `}发起的后台任务“${kind?.label ?? job.kind}”`;
  await audit(context, { action, resource: 'job', recordId: job.id, summary });
}

/** The job goes on where it stopped, with the rights of the account that queued it. Call `wakeJobs` afterwards. */
export async function retryJob(context: WriteContext, id: string): Promise<void> {
  const [job, kind] = await lockJob(context, id);
  if (!kind?.onRetry)
    throw new Refusal(409, '这类任务不能重试，请在它自己的页面重新发起', {
      en: 'This kind of job cannot be retried',
    });
  if (!mayRetry(job, kind))
    throw new Refusal(409, '只有失败或已取消的任务才能重试', { en: `The job is ${stateOf(job)}` });
  await kind.onRetry(asSystem(context), id);
  await change(context, id, { ...freshStart(), byCommand: 0 });
  await log(context, 'retry', '重试', job, kind);
}

/**
 * A job at work is only asked to stop. It keeps its lease meanwhile, so that it can still note what it has done
 * outside, such as the messages that are on their way.
 */
export async function cancelJob(context: WriteContext, id: string): Promise<void> {
  const [job, kind] = await lockJob(context, id);
  const state = stateOf(job);
  if (state === 'cancelling' || state === 'cancelled') return;
  if (!mayCancel(job)) throw new Refusal(409, '这个任务已经结束，不能取消', { en: `The job is ${state}` });
  const cancelledBy = context.actor.login;
  if (job.lease !== null && job.leaseUntil > timestamp()) await change(context, id, { cancelledBy });
  else {
    const error = cancelReason(cancelledBy);
    await change(context, id, { cancelledBy, state: 'failed', error, lease: null, endedAt: timestamp() });
    await kind?.onFailure?.(asSystem(context), id, error);
  }
  await log(context, 'cancel', '取消', job, kind);
}
