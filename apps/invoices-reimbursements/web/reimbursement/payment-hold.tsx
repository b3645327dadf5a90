import { useQuery, useSession } from '@qmc/shared/host';
import { OnDemand, RestoreHold } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { PAY_FORMS, selectPaymentHold } from '../../contract';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it returns its module
const loadDialog = () => import(/* webpackChunkName: 'reconcile-dialog' */ './reconcile-dialog');

export function PaymentHold(): ReactNode {
  const { can } = useSession();
  const { data: hold } = useQuery(selectPaymentHold, {}, { quiet: true });
  // The dialog stays, with what was entered, if a colleague ends the hold meanwhile.
  const [opened, setOpened] = useState<typeof hold>();
  const close = (): void => setOpened(undefined);
  return (
    <>
      {hold && (
        <RestoreHold since={hold.since} what="付款" onReconcile={can(PAY_FORMS) && (() => setOpened(hold))} />
      )}
      {opened && (
        <OnDemand load={loadDialog} onFailed={close}>
          {({ ReconcileDialog }) => <ReconcileDialog since={opened.since} onClose={close} />}
        </OnDemand>
      )}
    </>
  );
}
