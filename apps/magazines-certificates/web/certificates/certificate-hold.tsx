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
  // The dialog stays, with what was entered, if a colleague ends the hold meanwhile.
  const [opened, setOpened] = useState<typeof hold>();
  const close = (): void => setOpened(undefined);
  return (
    <>
      {hold && (
        <RestoreHold
          since={hold.since}
          what="发证"
          onReconcile={can(ISSUE_CERTIFICATES) && (() => setOpened(hold))}
        />
      )}
      {opened && (
        <OnDemand load={loadDialog} onFailed={close}>
          {({ ReconcileDialog }) => <ReconcileDialog hold={opened} onClose={close} />}
        </OnDemand>
      )}
    </>
  );
}
