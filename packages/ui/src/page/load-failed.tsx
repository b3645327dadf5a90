import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Callout } from './callout';

export function LoadFailed({
  what,
  cause,
  onRetry,
}: {
  what: string;
  cause: string;
  onRetry: () => void;
}): ReactNode {
  return (
    <Callout
      type="error"
      action={<Button onClick={onRetry}>重试</Button>}
    >{`${what}加载失败：${cause}`}</Callout>
  );
}
