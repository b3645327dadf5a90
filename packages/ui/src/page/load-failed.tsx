import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Callout } from './callout';

interface Props {
  what: string;
  cause: string;
  onRetry: () => void;
}

export function LoadFailed({ what, cause, onRetry }: Props): ReactNode {
  return (
    <Callout
      type="error"
      action={<Button onClick={onRetry}>重试</Button>}
    >{`${what}加载失败：${cause}`}</Callout>
  );
}
