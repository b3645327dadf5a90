import { theme } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  subject?: string | null;
  children: string;
}

/** A message as its recipient reads it. */
export function MessageText({ label, subject, children }: Props): ReactNode {
  const { token } = theme.useToken();
  return (
    <section
      aria-label={label}
      // It may scroll.
      tabIndex={0}
      style={{
        background: token.colorFillQuaternary,
        border: `1px solid ${token.colorBorderSecondary}`,
        borderRadius: token.borderRadius,
        padding: '8px 12px',
        maxHeight: 160,
        overflowY: 'auto',
        whiteSpace: 'pre-wrap',
        overflowWrap: 'anywhere',
      }}
    >
      {subject && <strong style={{ display: 'block', marginBottom: 4 }}>{subject}</strong>}
      {children}
    </section>
  );
}
