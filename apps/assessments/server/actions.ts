import { nameOf, recordAddress } from '@qmc/records/contract';
import { actionRules, obstacle, tellHolders } from '@qmc/records/server';
import type { ActionRule, ActionValues } from '@qmc/records/server';
import { announce, invalidField, Refusal } from '@qmc/server-kit';
import { assessment, ASSESSMENTS_PAGE, DECIDE, meeting } from '../contract';
import { loadProblems } from './cases/application';
import { endStage } from './cases/steps';
import { appoint, startVisit } from './cases/team';
import { decide } from './decisions/decide';
import { enterResult } from './decisions/register';
import { loadUncorrected } from './findings';
import { loadAssessors, loadPartiality } from './impartiality';
import { isOfAgency } from './offices';

type Plain = 'accept' | 'sendBack' | 'resubmit' | 'endVisit' | 'confirmCorrection' | 'withdraw';

/** Ends a stage, with the reason as its note. */
function step(
  action: Plain,
  more?: (day: string) => ActionValues<typeof assessment>,
): ActionRule<typeof assessment, Plain> {
  return {
    async run(context, { record, input: { happenedOn, reason }, save }) {
      const next = await endStage(context, record, { action, happenedOn, note: reason });
      return save({ ...next, ...more?.(next.stageFrom) });
    },
  };
}

const mayReport: ActionRule<typeof assessment>['may'] = async ({ load }, record) =>
  obstacle((await load(loadUncorrected))(record));

export const caseActions = actionRules(assessment, {
  accept: {
    ...step('accept'),
    may: async ({ load }, record) => obstacle((await load(loadProblems))(record)?.message),
  },
  sendBack: step('sendBack'),
  resubmit: step('resubmit'),
  appoint,
  startVisit,
  endVisit: step('endVisit', (visitTo) => ({ visitTo })),
  confirmCorrection: { ...step('confirmCorrection'), may: mayReport },
  submitReport: {
    may: mayReport,
    async run(context, { record, input: { conclusion, happenedOn }, save }) {
      await save({
        conclusion,
        ...(await endStage(context, record, { action: 'submitReport', happenedOn, note: conclusion })),
      });
      // It now waits for an agenda.
      await announce(context, meeting.name);
      if (record.review === 'panel') return;
      const news = {
        title: `${nameOf(assessment, record)}等待决定`,
        address: recordAddress(ASSESSMENTS_PAGE, record.id),
      };
      await tellHolders(context, DECIDE, record, news, (await loadAssessors(context, [record]))(record.id));
    },
  },
  decide: {
    async may({ load }, record) {
      if (record.review === 'panel')
        return obstacle(`${record.level}须经专家评审，请在“专家评审”中把它列入评审会`);
      return obstacle((await load(loadPartiality))(record));
    },
    run: (context, { record, input }) => decide(context, record, input),
  },
  abort: {
    may: async ({ load }, record) => obstacle((await load(loadPartiality))(record)),
    async run(context, { record, input: { happenedOn, reason }, save }) {
      const next = await endStage(context, record, { action: 'abort', happenedOn, note: reason });
      return save({
        ...next,
        decidedOn: next.stageFrom,
        ...(await enterResult(context, record, { result: 'failed' })),
      });
    },
  },
  reassign: {
    may: (page, record) => (isOfAgency(page, record) ? new Refusal(403, '期限由协会调整') : undefined),
    run(_context, { record, input: { dueOn, owner }, save }) {
      if (dueOn && dueOn < String(record.stageFrom))
        throw invalidField('dueOn', `期限不能早于本阶段开始的 ${String(record.stageFrom)}`);
      return save({ dueOn: dueOn ?? record.dueOn, owner: owner ?? record.owner });
    },
  },
  withdraw: step('withdraw'),
});
