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
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  if (!hold) return null;
  return (
    <>
      <RestoreHold since={hold.since} what="付款" onReconcile={can(PAY_FORMS) && (() => setOpen(true))} />
      {isOpen && (
        <OnDemand load={loadDialog} onFailed={close}>
          {({ ReconcileDialog }) => <ReconcileDialog since={hold.since} onClose={close} />}
        </OnDemand>
      )}
    </>
  );
}
