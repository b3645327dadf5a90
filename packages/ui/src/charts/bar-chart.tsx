import { quantityOf } from '@qmc/contract';
import type { Count } from '@qmc/contract';
import { theme } from 'antd';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { Bar, BarChart as Chart, LabelList, ResponsiveContainer, XAxis, YAxis } from 'recharts';
import type { BarShapeProps } from 'recharts';

const ROW_PX = 28;
const NAME_LENGTH = 16;
// More values than these would collide above their columns.
const MOST_LABELLED = 16;
const SHORT = new Intl.NumberFormat('zh-CN', { notation: 'compact' });

type Part = Count & { shortLabel?: string };

interface Props {
  /** Names the chart to a screen reader. */
  label: string;
  parts: readonly Part[];
  /** Columns suit parts that have an order, such as months. Otherwise the bars lie, and leave room for long names. */
  upright: boolean;
  /** Opens a part's address without loading the page again. */
  onOpen: (address: string) => void;
}

/** Counts of records, or their amounts. Each bar is a real link, so the keyboard reaches it too. */
export function BarChart({ label, parts, upright, onOpen }: Props): ReactNode {
  const { token } = theme.useToken();
  const data = parts.map((part) => {
    const value = Number(part.amount ?? part.count);
    const name = part.shortLabel ?? part.label;
    return {
      name: name.length > NAME_LENGTH ? `${name.slice(0, NAME_LENGTH - 1)}…` : name,
      length: Math.max(0, value),
      text: upright ? SHORT.format(value) : quantityOf(part),
    };
  });
  const link = ({ x, y, width, height, background, index }: BarShapeProps): ReactElement => {
    const part = parts[index] as Part;
    const name = `${part.label}：${quantityOf(part)}`;
    const onClick = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      onOpen(part.address);
    };
    return (
      <a href={part.address} aria-label={name} onClick={onClick}>
        <title>{name}</title>
        <rect
          x={background?.x ?? x}
          y={background?.y ?? y}
          width={background?.width}
          height={background?.height}
          fill="transparent"
        />
        <rect {...{ x, y, width, height }} rx={2} fill={token.colorPrimary} />
      </a>
    );
  };
  // Attributes and not styles, so that a saved copy of the SVG looks the same.
  const text = { fill: token.colorText, fontSize: 12, fontFamily: token.fontFamily };
  const names = { dataKey: 'name', type: 'category', tick: text, axisLine: false, tickLine: false } as const;
  const lengths = { type: 'number', domain: [0, (most: number) => most || 1], hide: true } as const;
  return (
    <div role="group" aria-label={label}>
      <ResponsiveContainer height={upright ? 160 : parts.length * ROW_PX}>
        <Chart
          data={data}
          layout={upright ? 'horizontal' : 'vertical'}
          margin={upright ? { top: 20 } : { left: 8, right: 110 }}
          accessibilityLayer={false}
        >
          <XAxis {...(upright ? names : lengths)} />
          <YAxis {...(upright ? lengths : { ...names, width: 'auto', interval: 0 })} />
          <Bar
            dataKey="length"
            shape={link}
            minPointSize={1}
            maxBarSize={upright ? 28 : 12}
            isAnimationActive={false}
          >
            {(!upright || parts.length <= MOST_LABELLED) && (
              <LabelList {...text} dataKey="text" position={upright ? 'top' : 'right'} width={110} />
            )}
          </Bar>
        </Chart>
      </ResponsiveContainer>
    </div>
  );
}
