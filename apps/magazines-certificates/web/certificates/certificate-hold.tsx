import { useQuery, useSession } from '@qmc/shared/host';
import { onDemand, RestoreHold, useDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { ISSUE_CERTIFICATES, selectCertificateHold } from '../../contract';

const ReconcileDialog = onDemand(() => import('./reconcile-dialog'), 'ReconcileDialog');

export function CertificateHold(): ReactNode {
  const { can } = useSession();
  const { data: hold } = useQuery(selectCertificateHold, {}, { quiet: true });
  // The dialog stays, with what was entered, if a colleague ends the hold meanwhile.
  const dialog = useDialog(ReconcileDialog);
  return (
    <>
      {hold && (
        <RestoreHold
          since={hold.since}
          what="发证"
          onReconcile={can(ISSUE_CERTIFICATES) && (() => dialog.open({ hold }))}
        />
      )}
      {dialog.element}
    </>
  );
}
