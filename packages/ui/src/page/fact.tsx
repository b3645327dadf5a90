import type { ReactNode } from 'react';
import { Muted } from './muted';

/** A figure under its name, for the head of a screen. */
export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <Muted>{label}</Muted>
      <div style={{ fontSize: 16, lineHeight: '28px' }}>{children}</div>
    </div>
  );
}
