import { audit, readSetting, Refusal, registered, writeRoute, writeSetting } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { hideFirstSteps } from '../../contract';
import type { FirstStepState } from '../../contract';

const HIDDEN = 'firstSteps.hidden';

/** None for all but administrators, and none once they are all done or have been hidden. */
export async function firstStepsOf(context: Context): Promise<FirstStepState[]> {
  if (!context.actor.administrator || (await readSetting(context.db, HIDDEN))) return [];
  const steps = registered(context.catalog, 'firstSteps');
  const states = await Promise.all(
    steps
      .toSorted((a, b) => a.position - b.position)
      .map(async (step) => ({ ...step, done: await step.isDone(context) })),
  );
  return states.every(({ done }) => done) ? [] : states;
}

export function hideFirstStepsForGood({ db }: WriteContext): Promise<void> {
  return writeSetting(db, HIDDEN, 'yes');
}

export const hideFirstStepsRoute = writeRoute(hideFirstSteps, async (context) => {
  if (!context.actor.administrator) throw new Refusal(403, '只有系统管理员可以关闭使用向导');
  await hideFirstStepsForGood(context);
  await audit(context, {
    action: 'update',
    resource: 'setting',
    summary: '关闭首页的使用向导',
  });
});
