import type { ListScreen } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { onDemand, useDialog } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { CURRENT, REMIND } from '../../contract';
import type { Certificate, certificate } from '../../contract';

const ReminderDialog = onDemand(() => import('./reminder-dialog'), 'ReminderDialog');

interface Reminders {
  /** For the ticked rows, or else for all that the list finds. */
  button: ReactNode;
  of: (records: Certificate[]) => RowAction[];
  element: ReactNode;
}

export function useReminders({ list, selection, clear }: ListScreen<typeof certificate>): Reminders {
  const may = useSession().can(REMIND);
  const { open, element } = useDialog(ReminderDialog);
  const remind = (records: Certificate[]): void => open({ records, list, onSent: clear });
  return {
    button: may && !list.state.bin && <Button onClick={() => remind(selection.records)}>提醒</Button>,
    of: (records) =>
      may && records.some(({ status }) => CURRENT.some((state) => state === status))
        ? [{ label: '发送提醒', run: () => remind(records) }]
        : [],
    element,
  };
}
