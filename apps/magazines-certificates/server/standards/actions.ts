import { today } from '@qmc/contract';
import { nameOf, routedActions } from '@qmc/records/contract';
import { actionRules, obstacle, rowsFound } from '@qmc/records/server';
import type { ActionPage, ActionRule } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { groupStandard, hasOpenPublicity, standardComment } from '../../contract';
import type { GroupStandard, StageVerb } from '../../contract';
import { publicise, withdrawPublicity } from './publicity';
import { advance } from './stages';
import { standardTables } from './tables';

function loadUnhandled(
  context: Context,
  projects: readonly GroupStandard[],
): Promise<{ standardId: unknown }[]> {
  const filters = { standardId: projects.map(({ id }) => id), handling: { blank: true } } as const;
  return rowsFound(context, standardComment, { filters }).select('standardId').execute();
}

function loadSendingsBack(
  context: Context,
  projects: readonly GroupStandard[],
): Promise<{ standardId: string; happenedOn: string }[]> {
  const ids = projects.map(({ id }) => id);
  return standardTables(context)
    .selectFrom('standardStep')
    .select(['standardId', 'happenedOn'])
    .where('standardId', 'in', ids)
    .where('verb', '=', 'sendBack')
    .execute();
}

async function obstacleToReview(
  { load }: ActionPage<typeof groupStandard>,
  verb: StageVerb,
  { id, publicityType, publicityEndsOn }: GroupStandard,
): Promise<string | false> {
  // A round from before the project was sent back was about another draft.
  const isOutdated = (await load(loadSendingsBack)).some(
    (each) => each.standardId === id && String(publicityEndsOn) <= each.happenedOn,
  );
  if (verb === 'review' && (publicityType !== 'comment' || isOutdated))
    return '的征求意见已撤下，须重新公示至期满';
  const unhandled = (await load(loadUnhandled)).filter(({ standardId }) => standardId === id).length;
  return unhandled > 0 && `还有 ${unhandled} 条意见没有处理`;
}

function refusalWithoutContact(project: GroupStandard): Refusal | undefined {
  const hasNone = !project.contactEmail && !project.contactPhone;
  return obstacle(hasNone && `${nameOf(groupStandard, project)}没有联系电话或意见反馈邮箱，请先编辑补上`);
}

function stageRule(verb: StageVerb): ActionRule<typeof groupStandard, StageVerb> {
  return {
    async may(page, project) {
      const refused = (cause: string): string =>
        `${nameOf(groupStandard, project)}${cause}，不能${groupStandard.actions[verb].label}`;
      if (hasOpenPublicity(project, today()))
        return new Refusal(
          409,
          refused(
            `的${String(project.labels.publicityType)}到 ${String(project.publicityEndsOn)} 才截止（含当天）`,
          ),
        );
      if (verb === 'solicit') return refusalWithoutContact(project);
      const cause =
        (verb === 'review' || verb === 'approve') && (await obstacleToReview(page, verb, project));
      return obstacle(cause && refused(cause));
    },
    run: (context, { record, input }) => advance(context, verb, record, input),
  };
}

const stageVerbs = routedActions(groupStandard).flatMap(([verb, { to }]) => (to ? (verb as StageVerb) : []));

export const standardActions = actionRules(groupStandard, {
  ...Object.fromEntries(stageVerbs.map((verb) => [verb, stageRule(verb)])),
  publicise: {
    may: (_page, project) => (project.status === 'commenting' ? refusalWithoutContact(project) : undefined),
    run: (context, { record, input }) => publicise(context, record, input),
  },
  withdrawPublicity: {
    may: (_page, project) =>
      hasOpenPublicity(project, today())
        ? undefined
        : new Refusal(409, `${nameOf(groupStandard, project)}没有正在进行或尚未开始的公示`),
    run: (context, { record, input }) => withdrawPublicity(context, record, input.reason),
  },
});
