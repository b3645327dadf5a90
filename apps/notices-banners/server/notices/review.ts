import type { VersionedId } from '@qmc/contract';
import type { Handle, WriteContext } from '@qmc/server-kit';
import type { Move, Notice } from '../../contract';
import { restoreEdition } from './editions';
import { writeDropping } from './files';
import type { Drop } from './files';
import { noticesFor, refuseUnready, takeStep } from './steps';
import { tellAuthor, tellReviewers, tellScheduler } from './tell';

interface Request {
  records: VersionedId[];
  reason?: string | null;
}
type Work = (context: WriteContext, record: Notice, reason: string | null, drop: Drop) => Promise<unknown>;

function moving(move: Move, work: Work): (request: Request, handle: Handle) => Promise<{ count: number }> {
  return ({ records, reason = null }, handle) =>
    writeDropping(handle, async (context, drop) => {
      const notices = await noticesFor(context, move, records);
      for (const record of notices) await work(context, record, reason, drop);
      return { count: notices.length };
    });
}

export const submit = moving('submit', async (context, record, remark) => {
  await refuseUnready(context, record);
  const values = { stage: 'reviewing', reason: null, authorId: context.actor.id };
  await tellReviewers(context, await takeStep(context, record, 'submit', values, remark), remark);
});

export const recall = moving('recall', (context, record) =>
  takeStep(context, record, 'recall', { stage: 'draft' }),
);

export const reject = moving('reject', async (context, record, reason) => {
  await takeStep(context, record, 'reject', { stage: 'rejected', reason });
  await tellAuthor(context, record, 'warning', '被驳回', reason);
});

/** Ends a set time, and tells those who count on it. */
export async function callOff(
  context: WriteContext,
  record: Notice,
  news: string,
  why?: string,
): Promise<void> {
  await takeStep(context, record, 'unschedule', { stage: 'draft', scheduledAt: null }, why);
  await tellScheduler(context, record, news, why ?? `原定 ${String(record.scheduledAt)} 发布`);
}

export const unschedule = moving('unschedule', (context, record) =>
  callOff(context, record, `的定时发布已被 ${context.actor.login} 取消`),
);

export const withdraw = moving('withdraw', async (context, record, reason) => {
  // Or a scheduled correction would bring it back unasked.
  const unscheduled = record.stage === 'scheduled' && { stage: 'draft', scheduledAt: null };
  await takeStep(context, record, 'withdraw', { status: 'withdrawn', ...unscheduled }, reason);
  if (unscheduled) await tellScheduler(context, record, '已撤下，定时发布也已取消', reason);
  else await tellAuthor(context, record, 'warning', '已撤下', reason);
});

export const discard = moving('discard', async (context, record, _reason, drop) => {
  const content = await restoreEdition(context, record.id, drop);
  await takeStep(context, record, 'discard', { ...content, stage: 'final', reason: null });
});
