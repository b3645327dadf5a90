import { useQuery, useSession } from '@qmc/shared/host';
import { OnDemand, RestoreHold } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ISSUE_CERTIFICATES, selectCertificateHold } from '../../contract';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it returns its module
const loadDialog = () => import(/* webpackChunkName: 'reconcile-dialog' */ './reconcile-dialog');

export function CertificateHold(): ReactNode {
  const { can } = useSession();
  const { data: hold } = useQuery(selectCertificateHold, {}, { quiet: true });
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  if (!hold) return null;
  return (
    <>
      <RestoreHold
        since={hold.since}
        what="发证"
        onReconcile={can(ISSUE_CERTIFICATES) && (() => setOpen(true))}
      />
      {isOpen && (
        <OnDemand load={loadDialog} onFailed={close}>
          {({ ReconcileDialog }) => <ReconcileDialog hold={hold} onClose={close} />}
        </OnDemand>
      )}
    </>
  );
}
