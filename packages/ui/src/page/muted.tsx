import type { ReactNode } from 'react';

export function Muted({ children }: { children: ReactNode }): ReactNode {
  return <span style={{ color: 'var(--ant-color-text-description)' }}>{children}</span>;
}
