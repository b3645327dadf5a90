import type { Tone } from '@qmc/contract';
import { theme } from 'antd';
import type { GlobalToken } from 'antd';
import type { ReactNode } from 'react';

const DOT = {
  display: 'inline-block',
  width: 6,
  height: 6,
  borderRadius: 3,
  marginInlineEnd: 6,
  verticalAlign: 2,
};

export function toneColour(token: GlobalToken, tone: Tone): string {
  return {
    success: token.colorSuccess,
    processing: token.colorInfo,
    warning: token.colorWarning,
    error: token.colorError,
    default: token.colorTextTertiary,
  }[tone];
}

/** A dot and a word. The word keeps the text's colour, as amber text is too faint to read. */
export function Toned({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  const { token } = theme.useToken();
  const background = toneColour(token, tone);
  return (
    <span style={{ whiteSpace: 'nowrap' }}>
      <span style={{ ...DOT, background }} />
      {children}
    </span>
  );
}

/** A status by its label and tone. A value that only a newer server knows is shown as it is. */
export function Status({
  of,
  value,
}: {
  of: Partial<Record<string, readonly [string, Tone]>>;
  value: string;
}): ReactNode {
  const [label, tone] = of[value] ?? [value, 'default'];
  return <Toned tone={tone}>{label}</Toned>;
}
