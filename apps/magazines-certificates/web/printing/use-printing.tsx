import { useSession } from '@qmc/shared/host';
import { OnDemand } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { PRINT_CERTIFICATES } from '../../contract';
import type { PrintSelection, Scheme } from '../../contract';
import type { PrintTask } from './print-dialog';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it returns its module
const loadDialog = () => import(/* webpackChunkName: 'print-dialog' */ './print-dialog');

interface Printing {
  /** Prints by `ids`, or by `filters` and `keyword`, to a file named after `subject`. False for a user who may not print. */
  action: (selection: PrintSelection, subject: string, label?: string) => RowAction | false;
  sample: (scheme: Scheme) => RowAction;
  /** The dialog, for the screen to render. */
  element: ReactNode;
}

export function usePrinting(): Printing {
  const { can } = useSession();
  const [task, setTask] = useState<PrintTask>();
  const close = (): void => setTask(undefined);
  return {
    action: (selection, subject, label = '打印') =>
      can(PRINT_CERTIFICATES) && { label, run: () => setTask({ selection, subject }) },
    sample: (scheme) => ({ label: '样张', run: () => setTask({ scheme }) }),
    element: task && (
      <OnDemand load={loadDialog} onFailed={close}>
        {({ PrintDialog }) => <PrintDialog task={task} onClose={close} />}
      </OnDemand>
    ),
  };
}
