import { useState } from 'react';
import type { ReactNode } from 'react';
import { OnDemand } from '../page/on-demand';
import type { StepRequest } from './step-dialog';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it returns its module
const load = () => import(/* webpackChunkName: 'steps' */ './step-dialog');

export function useStepDialog(
  onDone?: () => void,
): [ask: (request: StepRequest) => void, element: ReactNode] {
  const [request, setRequest] = useState<StepRequest>();
  const close = (done?: boolean): void => {
    setRequest(undefined);
    if (done) onDone?.();
  };
  const element = request && (
    <OnDemand load={load} onFailed={close}>
      {({ StepDialog }) => <StepDialog {...request} onClose={close} />}
    </OnDemand>
  );
  return [setRequest, element];
}
