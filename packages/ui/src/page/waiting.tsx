import { Spin } from 'antd';
import type { ReactNode } from 'react';

/** Stands in for a part of a screen until its first answer. */
export function Waiting({ label = '正在加载' }: { label?: string }): ReactNode {
  return (
    <div role="status" aria-label={label} style={{ padding: 48, textAlign: 'center' }}>
      <Spin delay={150} />
    </div>
  );
}
