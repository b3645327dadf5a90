import { theme } from 'antd';
import { useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { Drawing } from './drawing';
import { LinePlot, useStrokes } from './line-plot';
import type { Lines } from './line-plot';

export interface LineChartProps extends Lines {
  /** Names the chart to a screen reader. */
  label: string;
  /** Of the plot, without the legend above it. */
  height: number;
}

/**
 * Values over time. The legend reads out the latest ones, or those under the pointer. From the keyboard and to a
 * screen reader the chart is a slider over its times.
 */
export function LineChart({ label, height, ...data }: LineChartProps): ReactNode {
  const { token } = theme.useToken();
  const strokeOf = useStrokes();
  const { times, series, formatValue, formatTime } = data;
  // A time and not an index, so that the mark stays on its sample while new ones arrive.
  const [markedTime, setMarkedTime] = useState<number>();
  const marked = markedTime === undefined ? -1 : times.indexOf(markedTime);
  const last = times.length - 1;
  const shown = marked < 0 ? last : marked;
  const time = times[shown];
  const when = time === undefined ? '暂无数据' : formatTime(time);
  const readings = series.map(({ name, values }) => {
    const value = values[shown] ?? null;
    return { name, text: value === null ? '—' : formatValue(value) };
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const to = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    setMarkedTime(times[Math.max(0, Math.min(last, to))]);
  };

  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={Math.max(0, last)}
      aria-valuenow={Math.max(0, shown)}
      aria-valuetext={[when, ...readings.map(({ name, text }) => `${name} ${text}`)].join('，')}
      onKeyDown={onKeyDown}
      onBlur={() => setMarkedTime(undefined)}
      onPointerLeave={() => setMarkedTime(undefined)}
    >
      <div
        style={{
          display: 'flex',
          flexWrap: 'wrap',
          columnGap: 16,
          marginBottom: 4,
          fontSize: 12,
          fontVariantNumeric: 'tabular-nums',
        }}
      >
        {readings.map(({ name, text }, order) => (
          <span key={name} style={{ whiteSpace: 'nowrap' }}>
            <svg width={20} height={8} aria-hidden>
              <path d="M0 4h16" strokeWidth={2} {...strokeOf(order)} />
            </svg>
            {name} <strong>{text}</strong>
          </span>
        ))}
        <span style={{ marginInlineStart: 'auto', color: token.colorTextSecondary }}>{when}</span>
      </div>
      <Drawing label={label} height={height}>
        {(width) => (
          <LinePlot
            lines={{ ...data, formatValue, formatTime }}
            width={width}
            height={height}
            marked={marked < 0 ? undefined : marked}
            onPoint={(index) => setMarkedTime(times[index])}
          />
        )}
      </Drawing>
    </div>
  );
}
