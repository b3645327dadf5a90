import { useSession } from '@qmc/shared/host';
import { onDemand, useDialog } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import type { ReactNode } from 'react';
import { PRINT_CERTIFICATES } from '../../contract';
import type { PrintSelection, Scheme } from '../../contract';

const PrintDialog = onDemand(() => import('./print-dialog'), 'PrintDialog');

interface Printing {
  /** Prints by `ids`, or by `filters` and `keyword`, to a file named after `subject`. False for a user who may not print. */
  action: (selection: PrintSelection, subject: string, label?: string) => RowAction | false;
  sample: (scheme: Scheme) => RowAction;
  /** The dialog, for the screen to render. */
  element: ReactNode;
}

export function usePrinting(): Printing {
  const { can } = useSession();
  const { open, element } = useDialog(PrintDialog);
  return {
    action: (selection, subject, label = '打印') =>
      can(PRINT_CERTIFICATES) && { label, run: () => open({ task: { selection, subject } }) },
    sample: (scheme) => ({ label: '样张', run: () => open({ task: { scheme } }) }),
    element,
  };
}
