import { theme } from 'antd';
import type { PointerEvent, ReactNode } from 'react';
import { runsOf, ticksUpTo, widest } from './scale';

export interface Series {
  name: string;
  /** One for each time, none below 0. A null leaves a gap in the line. */
  values: readonly (number | null)[];
}

export interface Lines {
  /** Milliseconds since 1970, ascending. */
  times: readonly number[];
  series: readonly Series[];
  /** Writes a value with its unit, on the axis and in the read-out. */
  formatValue: (value: number) => string;
  formatTime: (time: number) => string;
  /** The axis reaches at least this, such as 100 for a percentage. */
  max?: number;
  /** The axis is marked in round multiples of this, such as 1024 ** 2 for bytes written as MB. */
  unit?: number;
}

const TOP_PX = 8;
const BOTTOM_PX = 22;
const GAP_PX = 8;

/** Each series differs in its dashes too, for those who cannot tell the colours apart. */
export function useStrokes(): (index: number) => { stroke?: string; strokeDasharray?: string } {
  const { token } = theme.useToken();
  const colours = [token.colorPrimary, token.orange6, token.green7, token.purple7, token.magenta6];
  const dashes = [undefined, '6 3', '2 3', '10 3 2 3'];
  return (index) => ({
    stroke: colours[index % colours.length],
    strokeDasharray: dashes[index % dashes.length],
  });
}

/** The axes and the lines, with a rule at the `marked` time. */
export function LinePlot({
  lines: { times, series, formatValue, formatTime, max = 0, unit = 1 },
  width,
  height,
  marked,
  onPoint,
}: {
  lines: Lines;
  width: number;
  height: number;
  marked?: number;
  onPoint: (index: number) => void;
}): ReactNode {
  const { token } = theme.useToken();
  const strokeOf = useStrokes();
  const known = series.flatMap(({ values }) => values.filter((value) => value !== null));
  const most = known.reduce((one, other) => Math.max(one, other), max);
  const ticks = ticksUpTo(most / unit, known.every(Number.isInteger)).map((tick) => tick * unit);
  const left = widest(ticks.map((tick) => formatValue(tick))) + GAP_PX;
  const across = width - left - GAP_PX;
  const floor = height - BOTTOM_PX;
  const [first = 0] = times;
  const span = (times.at(-1) ?? 0) - first;
  const xs = times.map((time) => left + across * (span ? (time - first) / span : 1));
  const yOf = (value: number): number => floor - ((floor - TOP_PX) * value) / (ticks.at(-1) ?? 1);
  const steps = Math.min(5, times.length - 1, Math.floor(across / (2 * widest([formatTime(first)]))));

  const onPointerMove = (event: PointerEvent): void => {
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left + left;
    const distances = xs.map((each) => Math.abs(each - x));
    onPoint(distances.indexOf(Math.min(...distances)));
  };

  return (
    <g aria-hidden>
      <g fill={token.colorTextSecondary}>
        {ticks.map((tick) => (
          <g key={tick}>
            <path d={`M${left} ${yOf(tick)}h${across}`} stroke={token.colorSplit} />
            <text x={left - GAP_PX} y={yOf(tick)} textAnchor="end" dominantBaseline="central">
              {formatValue(tick)}
            </text>
          </g>
        ))}
        {Array.from({ length: steps + 1 }, (_each, step) => {
          const share = steps ? step / steps : 1;
          const anchor = share === 1 ? 'end' : share === 0 ? 'start' : 'middle';
          return (
            <text key={step} x={left + across * share} y={height - 4} textAnchor={anchor}>
              {formatTime(first + span * share)}
            </text>
          );
        })}
      </g>
      {marked !== undefined && (
        <path d={`M${xs[marked] ?? 0} ${TOP_PX}V${floor}`} stroke={token.colorTextTertiary} />
      )}
      {series.map(({ name, values }, order) => {
        const stroke = strokeOf(order);
        const runs = runsOf(values.slice(0, times.length));
        const pointAt = (index: number): number[] => [xs[index] ?? 0, yOf(values[index] ?? 0)];
        // A value with no neighbour has no line to show it.
        const dotted = runs.flatMap((run) => run.filter((index) => run.length === 1 || index === marked));
        return (
          <g key={name}>
            <path
              d={runs.map((run) => `M${run.map((index) => pointAt(index).join(' ')).join('L')}`).join('')}
              fill="none"
              strokeWidth={1.75}
              strokeLinejoin="round"
              {...stroke}
            />
            {dotted.map((index) => (
              <circle key={index} cx={xs[index]} cy={pointAt(index)[1]} r={3} fill={stroke.stroke} />
            ))}
          </g>
        );
      })}
      {times.length > 0 && (
        <rect
          x={left}
          width={Math.max(0, width - left)}
          height={height}
          fill="transparent"
          onPointerMove={onPointerMove}
        />
      )}
    </g>
  );
}
