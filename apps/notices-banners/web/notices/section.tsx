import { Flex } from 'antd';
import type { ReactNode } from 'react';

/** One part of a side pane. */
export function Section({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div role="group" aria-label={title} style={{ marginBottom: 16, overflowWrap: 'anywhere' }}>
      <Flex justify="space-between" align="center" style={{ marginBottom: 4 }}>
        <h2 style={{ margin: 0, fontSize: 14, fontWeight: 600 }}>{title}</h2>
        {action}
      </Flex>
      {children}
    </div>
  );
}
