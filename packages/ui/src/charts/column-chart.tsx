import { theme } from 'antd';
import type { ReactNode } from 'react';
import { BarLink } from './bar-link';
import type { BarsProps } from './bar-link';
import { Drawing } from './drawing';
import { widest } from './scale';

const TEXT_PX = 22;
const THICKEST_PX = 28;
const HEIGHT_PX = 160;
const SHORT = new Intl.NumberFormat('zh-CN', { notation: 'compact' });

/** Upright bars, for parts that have an order, such as months. Where texts would collide, only some are written. */
export function ColumnChart({ label, bars, onOpen }: BarsProps): ReactNode {
  const { token } = theme.useToken();
  const most = Math.max(0, ...bars.map(({ value }) => value)) || 1;
  const names = bars.map((bar) => bar.shortLabel ?? bar.label);
  const values = bars.map(({ value }) => SHORT.format(value));
  const floor = HEIGHT_PX - TEXT_PX;
  return (
    <Drawing label={label} height={HEIGHT_PX}>
      {(width) => {
        const slot = width / bars.length;
        const thick = Math.min(THICKEST_PX, slot * 0.6);
        const namedEvery = Math.ceil((widest(names) + 2) / slot);
        const valuesFit = widest(values) <= slot;
        const highest = bars.findIndex(({ value }) => value === most);
        return bars.map((bar, index) => {
          const middle = (index + 0.5) * slot;
          const tall = Math.max(1, ((floor - TEXT_PX) * bar.value) / most);
          return (
            <BarLink
              key={index}
              bar={bar}
              onOpen={onOpen}
              area={{ x: index * slot, y: 0, width: slot, height: HEIGHT_PX }}
            >
              {(valuesFit || index === highest) && (
                <text x={middle} y={floor - tall - 6} textAnchor="middle">
                  {values[index]}
                </text>
              )}
              <rect
                x={middle - thick / 2}
                y={floor - tall}
                width={thick}
                height={tall}
                rx={2}
                fill={token.colorPrimary}
              />
              {index % namedEvery === 0 && (
                <text x={middle} y={HEIGHT_PX - 5} textAnchor="middle" fill={token.colorTextSecondary}>
                  {names[index]}
                </text>
              )}
            </BarLink>
          );
        });
      }}
    </Drawing>
  );
}
