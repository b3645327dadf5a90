import { Spin } from 'antd';
import type { ReactNode } from 'react';

/** Stands in for a part of a screen until its first answer. */
export function Waiting({ label }: { label: string }): ReactNode {
  return (
    <div role="status" aria-label={label} style={{ padding: 80, textAlign: 'center' }}>
      <Spin />
    </div>
  );
}
