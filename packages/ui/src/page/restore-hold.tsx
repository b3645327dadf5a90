import { formatMinute } from '@qmc/contract';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Callout } from './callout';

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
    <Callout
      type="warning"
      action={onReconcile && <Button onClick={onReconcile}>开始核对</Button>}
    >{`系统从 ${formatMinute(since)} 的备份恢复过，此后的工作不在系统中。核对之后才能${what}。`}</Callout>
  );
}
