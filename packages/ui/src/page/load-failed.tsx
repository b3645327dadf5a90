import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';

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
    <Alert
      type="error"
      showIcon
      title={`${what}加载失败：${cause}`}
      action={<Button onClick={onRetry}>重试</Button>}
      style={{ marginBottom: 12 }}
    />
  );
}
