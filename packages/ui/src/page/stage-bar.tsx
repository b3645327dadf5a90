import type { Tone } from '@qmc/contract';
import { theme } from 'antd';
import type { ReactNode } from 'react';
import { grid } from './grid';
import { Muted } from './muted';
import { toneColour } from './toned';

interface Stage {
  label: string;
  note?: ReactNode;
  /** It lies behind, but was never gone through. */
  isSkipped?: boolean;
}

interface Props {
  stages: readonly Stage[];
  /** The index of the stage that the work is at. */
  current: number;
  /** Of that stage. */
  tone?: Tone;
}

/** How far a piece of work has come. It is as low as a line of text, unless its stages have notes. */
export function StageBar({ stages, current, tone = 'processing' }: Props): ReactNode {
  const { token } = theme.useToken();
  const colourOf = ({ isSkipped }: Stage, at: number): string => {
    if (at === current) return toneColour(token, tone);
    return at < current && !isSkipped ? token.colorSuccessBorder : token.colorFillSecondary;
  };
  return (
    <ol
      aria-label="阶段"
      style={{
        ...grid(stages.some(({ note }) => note !== undefined) ? 64 : 50, '4px 3px', 'auto-fit'),
        margin: 0,
        padding: 0,
        listStyle: 'none',
        fontSize: 12,
      }}
    >
      {stages.map((stage, at) => (
        <li
          key={stage.label}
          aria-current={at === current ? 'step' : undefined}
          style={{ borderTop: `4px solid ${colourOf(stage, at)}`, paddingTop: 1 }}
        >
          {at === current ? <b>{stage.label}</b> : <Muted>{stage.label}</Muted>}
          {stage.note && (
            <div>
              <Muted>{stage.note}</Muted>
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}
