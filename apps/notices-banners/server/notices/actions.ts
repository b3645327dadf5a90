import { actionRules } from '@qmc/records/server';
import { notice } from '../../contract';
import { deliver } from './deliver';
import { restoreEdition } from './editions';
import { relist } from './listing';
import { callOff, publish } from './publishing';
import { refusalIfUnready } from './readiness';
import { tellAuthor, tellReviewers, tellScheduler } from './tell';

export const noticeActions = actionRules(notice, {
  publish,
  submit: {
    may: refusalIfUnready,
    run: async (context, { input, save }) =>
      tellReviewers(context, await save({ reason: null, authorId: context.actor.id }), input.reason),
  },
  reject: {
    run: async (context, { input: { reason }, save }) =>
      tellAuthor(context, await save({ reason, note: null }), 'warning', '被驳回', reason),
  },
  unschedule: {
    run: (context, { record }) => callOff(context, record, `的定时发布已被 ${context.actor.login} 取消`),
  },
  discard: {
    run: async (context, { record, save }) =>
      save({ ...(await restoreEdition(context, record.id)), reason: null }),
  },
  withdraw: {
    async run(context, { record, input: { reason }, save }) {
      // Or a scheduled correction would bring it back unasked.
      const isScheduled = record.stage === 'scheduled';
      const withdrawn = await save(isScheduled ? { stage: 'draft', scheduledAt: null } : {});
      await relist(context, [record.id]);
      return isScheduled
        ? tellScheduler(context, record, '已撤下，定时发布也已取消', reason)
        : tellAuthor(context, withdrawn, 'warning', '已撤下', reason);
    },
  },
  deliver,
});
