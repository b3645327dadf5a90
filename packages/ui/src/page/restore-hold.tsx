import { formatMinute } from '@qmc/contract';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  since: string;
  /** What waits, such as 发证. */
  what: string;
  /** False for someone who may not reconcile. */
  onReconcile: (() => void) | false;
}

/** Stands above a list whose work is held after a restore. */
export function RestoreHold({ since, what, onReconcile }: Props): ReactNode {
  return (
    <Alert
      type="warning"
      showIcon
      title={`系统从 ${formatMinute(since)} 的备份恢复过，此后的工作不在系统中。核对之后才能${what}。`}
      action={onReconcile && <Button onClick={onReconcile}>开始核对</Button>}
      style={{ marginBottom: 8 }}
    />
  );
}
