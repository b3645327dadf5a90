import { DEFAULT_PAGE_SIZE, MONITOR_PAGE } from '@qmc/contract';
import { Refusal, registered, route, scopeOf, SYSTEM_JOB } from '@qmc/server-kit';
import type { Context, Route } from '@qmc/server-kit';
import { jobCancel, jobList, jobRetry, MANAGE_PERMISSION } from '../../contract';
import type { Job, JobGroup } from '../../contract';
import { cancelJob, retryJob } from './job-commands';
import { countJobs, mayCancel, mayRetry, stateOf } from './job-states';

/** A job belongs to no unit. */
function requireWholeScope({ actor }: Context, permission: string): void {
  if (!scopeOf(actor, permission).all)
    throw new Refusal(403, '后台任务来自所有单位，需要“全部数据”的数据范围', {
      en: `Jobs need ${permission} with the scope of all data`,
    });
}

async function pageOfJobs(
  { db, catalog }: Context,
  group: JobGroup | undefined,
  page: number,
  size: number,
): Promise<Job[]> {
  let query = db
    .selectFrom('job')
    .leftJoin('account', 'account.id', 'job.actorId')
    .selectAll('job')
    .select(['account.name', 'account.login']);
  if (group === 'unfinished') query = query.where('state', '=', 'pending');
  else if (group === 'done') query = query.where('state', '=', 'done');
  else if (group)
    query = query
      .where('state', '=', 'failed')
      .where('cancelledBy', group === 'failed' ? 'is' : 'is not', null);
  const rows = await query
    .orderBy((row) => row('state', '=', 'pending'), 'desc')
    .orderBy(({ fn }) => fn.coalesce('queuedAt', 'leaseUntil'), 'desc')
    .orderBy('job.id', 'desc')
    .limit(size)
    .offset(page * size)
    .execute();
  const kinds = registered(catalog, 'jobs');
  return rows.map(({ name, login, ...job }) => {
    const kind = kinds.find((each) => each.kind === job.kind);
    const withoutAccount = job.actorId === SYSTEM_JOB ? '系统' : '已删除的账号';
    return {
      ...job,
      label: kind?.label ?? job.kind,
      state: stateOf(job),
      owner: login === null ? withoutAccount : `${name ?? ''}（${login}）`,
      mayRetry: mayRetry(job, kind),
      mayCancel: mayCancel(job),
    };
  });
}

export const jobRoutes: Route[] = [
  route(
    jobList,
    async ({ page = 0, size = DEFAULT_PAGE_SIZE, group }, call) => {
      requireWholeScope(call, MONITOR_PAGE.permission);
      const count = await countJobs(call);
      const counts = {
        unfinished: count('queued') + count('running') + count('cancelling') + count('interrupted'),
        failed: count('failed'),
        cancelled: count('cancelled'),
        done: count('done'),
      };
      const totalElements = group ? counts[group] : Object.values(counts).reduce((sum, each) => sum + each);
      return { content: await pageOfJobs(call, group, page, size), totalElements, counts };
    },
    { passive: true },
  ),
  route(jobRetry, async ({ id }, call) => {
    requireWholeScope(call, MANAGE_PERMISSION);
    await call.write((context) => retryJob(context, id));
    call.wakeJobs();
  }),
  route(jobCancel, async ({ id }, call) => {
    requireWholeScope(call, MANAGE_PERMISSION);
    await call.write((context) => cancelJob(context, id));
  }),
];
