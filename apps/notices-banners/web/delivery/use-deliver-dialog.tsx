import { useSession } from '@qmc/shared/host';
import { OnDemand } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { isUnderWay, PUBLISH_NOTICES, WRITE_NOTICES } from '../../contract';
import type { Notice } from '../../contract';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it returns its module
const load = () => import(/* webpackChunkName: 'deliver' */ './deliver-dialog');

export interface DeliverDialogs {
  may: (record: Notice) => boolean;
  open: (id: string, onDone?: () => void) => void;
  /** The action for one notice, if this user may arrange it. */
  of: (records: Notice[]) => RowAction[];
  element: ReactNode;
}

export function useDeliverDialog(): DeliverDialogs {
  const { can } = useSession();
  const [request, setRequest] = useState<{ id: string; onDone?: () => void }>();
  const close = (done?: boolean): void => {
    setRequest(undefined);
    if (done) request?.onDone?.();
  };
  const may = (record: Notice): boolean =>
    can(WRITE_NOTICES) && (!isUnderWay(record) || can(PUBLISH_NOTICES));
  return {
    may,
    open: (id, onDone) => setRequest({ id, onDone }),
    of: ([record, another]) =>
      record && !another && may(record) ? [{ label: '投放', run: () => setRequest({ id: record.id }) }] : [],
    element: request && (
      <OnDemand load={load} onFailed={close}>
        {({ DeliverDialog }) => <DeliverDialog id={request.id} onClose={close} />}
      </OnDemand>
    ),
  };
}
