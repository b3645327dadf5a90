import type { Tone } from '@qmc/contract';
import { theme } from 'antd';
import type { ReactNode } from 'react';
import { Muted } from './muted';
import { Toned } from './toned';

export interface TimelineItem {
  label: ReactNode;
  tone: Tone;
  /** The day, and whatever else stands beside the label. */
  aside: ReactNode;
  children?: ReactNode;
}

export function Timeline({ items }: { items: readonly TimelineItem[] }): ReactNode {
  const { token } = theme.useToken();
  const below = {
    margin: '2px 0 2px 2px',
    padding: '0 0 8px 10px',
    borderLeft: `2px solid ${token.colorSplit}`,
    overflowWrap: 'anywhere',
  } as const;
  return (
    <ol style={{ margin: 0, padding: 0, listStyle: 'none' }}>
      {items.map(({ label, tone, aside, children }, index) => (
        <li key={index}>
          <Toned tone={tone}>{label}</Toned>&ensp;
          <Muted>{aside}</Muted>
          <div style={below}>{children}</div>
        </li>
      ))}
    </ol>
  );
}
