import type { VersionedId } from '@qmc/contract';
import type { Handle, WriteContext } from '@qmc/server-kit';
import type { Move, Notice } from '../../contract';
import { restoreEdition } from './editions';
import { writeDropping } from './files';
import type { Drop } from './files';
import { noticesFor, refuseUnready, takeStep } from './steps';
import { tellAuthor, tellReviewers } from './tell';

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

export const unschedule = moving('unschedule', (context, record) =>
  takeStep(context, record, 'unschedule', { stage: 'draft', scheduledAt: null }),
);

export const withdraw = moving('withdraw', async (context, record, reason) => {
  // Or a scheduled correction would bring it back unasked.
  const unscheduled = record.stage === 'scheduled' && { stage: 'draft', scheduledAt: null };
  await takeStep(context, record, 'withdraw', { status: 'withdrawn', ...unscheduled }, reason);
  await tellAuthor(context, record, 'warning', '已撤下', reason);
});

export const discard = moving('discard', async (context, record, _reason, drop) => {
  const content = await restoreEdition(context, record.id, drop);
  await takeStep(context, record, 'discard', { ...content, stage: 'final', reason: null });
});
