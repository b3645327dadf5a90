import { Flex, theme } from 'antd';
import type { ReactNode } from 'react';
import {
  CartesianGrid,
  Line,
  LineChart as Chart,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';

export interface Series {
  name: string;
  /** One for each time. A null leaves a gap in the line. */
  values: readonly (number | null)[];
}

interface Props {
  /** Names the chart to a screen reader. */
  label: string;
  /** Milliseconds since 1970, ascending. */
  times: readonly number[];
  series: readonly Series[];
  formatValue: (value: number) => string;
  formatTime: (time: number) => string;
  /** The axis reaches at least this, such as 100 for a percentage. */
  max?: number;
  /** The axis is marked in round multiples of this, such as 1024 ** 2 for bytes written as MB. */
  unit?: number;
}

// Series differ in their dashes too, for those who cannot tell the colours apart.
const DASHES = [undefined, '6 3', '2 3', '10 3 2 3'];

/** Values over time, under the latest ones in words. The pointer or the arrow keys read out the others. */
export function LineChart({
  label,
  times,
  series,
  formatValue,
  formatTime,
  max = 0,
  unit = 1,
}: Props): ReactNode {
  const { token } = theme.useToken();
  const colours = [token.colorPrimary, token.orange6, token.green7, token.purple7, token.magenta6];
  const stroke = (order: number): object => ({
    stroke: colours[order % colours.length],
    strokeDasharray: DASHES[order % DASHES.length],
    strokeWidth: 1.75,
  });
  const data = times.map((time, at) => ({
    time,
    values: series.map(({ values }) => (values[at] ?? null) && Number(values[at]) / unit),
  }));
  const written = (value: unknown): string => (typeof value === 'number' ? formatValue(value * unit) : '—');
  const axis = { tick: { fill: token.colorTextSecondary, fontSize: 12 }, axisLine: false, tickLine: false };
  const isSmall = data.every(({ values }) => values.every((value) => (value ?? 0) <= max));
  return (
    <div role="group" aria-label={label}>
      <Flex gap="0 16px" wrap style={{ fontSize: 12 }}>
        {series.map(({ name }, order) => (
          <span key={name}>
            <svg width={20} height={8} aria-hidden>
              <path d="M0 4h16" {...stroke(order)} />
            </svg>
            {name} <strong>{written(data.at(-1)?.values[order])}</strong>
          </span>
        ))}
      </Flex>
      <ResponsiveContainer height={120}>
        <Chart data={data} aria-label={label}>
          <CartesianGrid vertical={false} stroke={token.colorSplit} />
          <XAxis {...axis} dataKey="time" tickFormatter={formatTime} minTickGap={40} height={20} />
          <YAxis
            {...axis}
            width="auto"
            tickCount={3}
            domain={[0, isSmall ? max : 'auto']}
            tickFormatter={written}
          />
          <Tooltip
            formatter={written}
            labelFormatter={(time) => formatTime(Number(time))}
            contentStyle={{ background: token.colorBgElevated }}
            itemStyle={{ color: token.colorText }}
          />
          {series.map(({ name }, order) => (
            <Line
              key={name}
              {...stroke(order)}
              name={name}
              dataKey={`values.${order}`}
              dot={{ r: 0.5 }}
              isAnimationActive={false}
            />
          ))}
        </Chart>
      </ResponsiveContainer>
    </div>
  );
}
