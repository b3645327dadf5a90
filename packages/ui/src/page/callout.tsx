import { Alert } from 'antd';
import type { AlertProps } from 'antd';
import type { ReactNode } from 'react';

interface Props extends Omit<AlertProps, 'title' | 'showIcon'> {
  /** Without the gap below it, for a parent that spaces its children. */
  flush?: boolean;
  children: ReactNode;
}

/** A message in a tinted box. It takes no room while it has nothing to say. */
export function Callout({ flush, style, children, ...alert }: Props): ReactNode {
  const own = { marginBottom: flush ? 0 : 12, overflowWrap: 'anywhere' } as const;
  return children ? <Alert showIcon title={children} style={{ ...own, ...style }} {...alert} /> : null;
}
