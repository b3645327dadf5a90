import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** Opposite the title. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A titled part of a pane or a detail. */
export function Section({ title, aside, children }: Props): ReactNode {
  return (
    <div role="group" aria-label={title} style={{ marginBottom: 16, overflowWrap: 'anywhere' }}>
      <div style={{ display: 'flex', justifyContent: 'space-between', gap: 8, marginBottom: 4 }}>
        <h2 style={{ margin: 0, fontSize: 14, fontWeight: 600 }}>{title}</h2>
        {aside}
      </div>
      {children}
    </div>
  );
}
