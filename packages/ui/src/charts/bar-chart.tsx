import { theme } from 'antd';
import type { ReactNode } from 'react';
import { BarLink } from './bar-link';
import type { BarsProps } from './bar-link';
import { Drawing } from './drawing';
import { shortened, widest } from './scale';

const ROW_PX = 28;
const THICK_PX = 12;
const GAP_PX = 8;

/** Bars that lie on their side, for parts whose names are too long to stand under one. */
export function BarChart({ label, bars, onOpen }: BarsProps): ReactNode {
  const { token } = theme.useToken();
  const most = Math.max(0, ...bars.map(({ value }) => value)) || 1;
  return (
    <Drawing label={label} height={bars.length * ROW_PX}>
      {(width) => {
        const names = Math.min(width * 0.4, widest(bars.map((bar) => bar.label)));
        const start = names + 2 * GAP_PX;
        const longest = width - start - widest(bars.map(({ text }) => text)) - 2 * GAP_PX;
        return bars.map((bar, index) => {
          const y = index * ROW_PX;
          const middle = y + ROW_PX / 2;
          return (
            <BarLink key={index} bar={bar} onOpen={onOpen} area={{ x: 0, y, width, height: ROW_PX }}>
              <text x={GAP_PX / 2} y={middle} dominantBaseline="central">
                {shortened(bar.label, names)}
              </text>
              <rect
                x={start}
                y={middle - THICK_PX / 2}
                width={Math.max(1, (Math.max(0, longest) * bar.value) / most)}
                height={THICK_PX}
                rx={2}
                fill={token.colorPrimary}
              />
              <text x={width - GAP_PX / 2} y={middle} dominantBaseline="central" textAnchor="end">
                {bar.text}
              </text>
            </BarLink>
          );
        });
      }}
    </Drawing>
  );
}
