import { canTake, today } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { OnDemand } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ADVANCE_STANDARDS, groupStandard, hasOpenPublicity } from '../../contract';
import type { GroupStandard } from '../../contract';
import type { StandardTask } from './standard-dialog';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it returns its module
const loadDialog = () => import(/* webpackChunkName: 'standard-dialog' */ './standard-dialog');

type Verb = StandardTask['verb'];

const VERBS = Object.keys(groupStandard.steps) as Verb[];
const WHILE_OPEN: Partial<Record<Verb, string>> = { publicise: '调整公示', withdrawPublicity: '撤下公示' };

export function useStandardSteps(onDone: () => void): {
  of: (project: GroupStandard) => RowAction[];
  element: ReactNode;
} {
  const mayAdvance = useSession().can(ADVANCE_STANDARDS);
  const [task, setTask] = useState<StandardTask>();
  const close = (): void => setTask(undefined);
  const labelOf = (verb: Verb, project: GroupStandard): string | undefined => {
    const step = groupStandard.steps[verb];
    if (hasOpenPublicity(project, today())) return WHILE_OPEN[verb];
    return verb !== 'withdrawPublicity' && canTake(step, project) ? step.label : undefined;
  };
  return {
    of: (project) =>
      (mayAdvance ? VERBS : []).flatMap((verb) => {
        const label = labelOf(verb, project);
        const danger = verb === 'abolish' || verb === 'terminate';
        return label ? { label, danger, run: () => setTask({ verb, label, danger, project }) } : [];
      }),
    element: task && (
      <OnDemand load={loadDialog} onFailed={close}>
        {({ StandardDialog }) => <StandardDialog {...task} onClose={close} onDone={onDone} />}
      </OnDemand>
    ),
  };
}
