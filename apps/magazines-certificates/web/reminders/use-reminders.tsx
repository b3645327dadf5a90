import { useSession } from '@qmc/shared/host';
import { OnDemand } from '@qmc/ui';
import type { ListScreen, RowAction } from '@qmc/ui';
import { Button } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { CURRENT, REMIND } from '../../contract';
import type { Certificate, certificate } from '../../contract';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it returns its module
const loadDialog = () => import(/* webpackChunkName: 'reminder' */ './reminder-dialog');

interface Reminders {
  /** For the ticked rows, or else for all that the list finds. */
  button: ReactNode;
  of: (records: Certificate[]) => RowAction[];
  element: ReactNode;
}

export function useReminders({ list, selection, clear }: ListScreen<typeof certificate>): Reminders {
  const may = useSession().can(REMIND);
  const [chosen, setChosen] = useState<Certificate[]>();
  const close = (): void => setChosen(undefined);
  return {
    button: may && !list.state.bin && <Button onClick={() => setChosen(selection.records)}>提醒</Button>,
    of: (records) =>
      may && records.some(({ status }) => CURRENT.some((state) => state === status))
        ? [{ label: '发送提醒', run: () => setChosen(records) }]
        : [],
    element: chosen && (
      <OnDemand load={loadDialog} onFailed={close}>
        {({ ReminderDialog }) => (
          <ReminderDialog records={chosen} list={list} onSent={clear} onClose={close} />
        )}
      </OnDemand>
    ),
  };
}
