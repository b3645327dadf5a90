import { formatMinute } from '@qmc/contract';
import { useQuery, useSession } from '@qmc/shared/host';
import { Callout, useDialog } from '@qmc/ui';
import { Button } from 'antd';
import type { ComponentType, ReactNode } from 'react';
import type { RecordCall } from '../../contract';

interface Props<Hold> {
  /** Answers with the hold, or with null once the work has been reconciled. */
  operation: RecordCall<object, Hold | null>;
  /** What waits, such as 发证. */
  what: string;
  /** Lets a user reconcile. */
  permission: string;
  Dialog: ComponentType<{ hold: Hold; onClose: () => void }>;
}

/** Stands above a list whose work is held after a restore. */
export function RestoreHold<Hold extends { since: string }>({
  operation,
  what,
  permission,
  Dialog,
}: Props<Hold>): ReactNode {
  const may = useSession().can(permission);
  const { data: hold } = useQuery(operation, {}, { quiet: true });
  // The dialog stays, with what was entered, if a colleague ends the hold meanwhile.
  const { open, element } = useDialog(Dialog);
  return (
    <>
      {hold && (
        <Callout
          type="warning"
          action={may && <Button onClick={() => open({ hold })}>开始核对</Button>}
        >{`系统从 ${formatMinute(hold.since)} 的备份恢复过，此后的工作不在系统中。核对之后才能${what}。`}</Callout>
      )}
      {element}
    </>
  );
}
