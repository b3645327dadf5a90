import type { JobState } from '@qmc/contract';
import { haltOf } from '@qmc/server-kit';
import type { Context, JobKind, Tables } from '@qmc/server-kit';

type Job = Tables['job'];

/** A job's state as an operator sees it. */
export function stateOf(job: Job): JobState {
  if (job.state === 'done') return 'done';
  if (job.state === 'failed') return job.cancelledBy === null ? 'failed' : 'cancelled';
  if (haltOf(job)) return 'interrupted';
  if (job.cancelledBy !== null) return 'cancelling';
  return job.lease ? 'running' : 'queued';
}

/** A server takes up its own interrupted jobs unasked, but not a command's. */
export function mayRetry(job: Job, kind: JobKind | undefined): boolean {
  const stopped = job.state === 'failed' || (job.byCommand === 1 && stateOf(job) === 'interrupted');
  return stopped && kind?.onRetry !== undefined;
}

export function mayCancel(job: Job): boolean {
  return ['queued', 'running', 'interrupted'].includes(stateOf(job));
}

/** Returns a function that tells how many jobs are in a state, of one kind or of all. */
export async function countJobs({ db }: Context): Promise<(state: JobState, kind?: string) => number> {
  const pending = await db.selectFrom('job').selectAll().where('state', '=', 'pending').execute();
  const ended = await db
    .selectFrom('job')
    .select(({ fn }) => [
      'kind',
      'state',
      fn.countAll<number>().as('all'),
      fn.count<number>('cancelledBy').as('cancelled'),
    ])
    .where('state', '!=', 'pending')
    .groupBy(['kind', 'state'])
    .execute();
  const counts = [
    ...pending.map((job) => ({ kind: job.kind, state: stateOf(job), count: 1 })),
    ...ended.flatMap(({ kind, state, all, cancelled }) =>
      state === 'done'
        ? [{ kind, state, count: all }]
        : [
            { kind, state, count: all - cancelled },
            { kind, state: 'cancelled', count: cancelled },
          ],
    ),
  ];
  return (state, kind) =>
    counts
      .filter((each) => each.state === state && each.kind === (kind ?? each.kind))
      .reduce((sum, { count }) => sum + count, 0);
}
