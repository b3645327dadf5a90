import { useQuery, useSession } from '@qmc/shared/host';
import { onDemand, RestoreHold, useDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { PAY_FORMS, selectPaymentHold } from '../../contract';

const ReconcileDialog = onDemand(() => import('./reconcile-dialog'), 'ReconcileDialog');

export function PaymentHold(): ReactNode {
  const { can } = useSession();
  const { data: hold } = useQuery(selectPaymentHold, {}, { quiet: true });
  // The dialog stays, with what was entered, if a colleague ends the hold meanwhile.
  const dialog = useDialog(ReconcileDialog);
  return (
    <>
      {hold && (
        <RestoreHold
          since={hold.since}
          what="付款"
          onReconcile={can(PAY_FORMS) && (() => dialog.open(hold))}
        />
      )}
      {dialog.element}
    </>
  );
}
