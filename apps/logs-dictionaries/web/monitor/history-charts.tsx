import { formatInstant } from '@qmc/contract';
import { grid, LineChart, LoadFailed, Panel, Waiting } from '@qmc/ui';
import type { Series } from '@qmc/ui';
import { theme } from 'antd';
import type { ReactNode } from 'react';
import { monitorHistory } from '../../contract';
import type { MonitorHistory, Period } from '../../contract';
import type { Unit } from './units';
import { useWatched } from './use-watched';

const GRID = grid(340, 12, 'auto-fit');

export interface Chart {
  title: string;
  unit: Unit;
  series: (history: MonitorHistory) => Series[];
}

export function HistoryCharts({ period, charts }: { period: Period; charts: readonly Chart[] }): ReactNode {
  const { token } = theme.useToken();
  const { data, error, refetch } = useWatched(monitorHistory, { period });
  if (error) return <LoadFailed what="图表" cause={error.msg} onRetry={refetch} />;
  if (!data) return <Waiting label="正在加载图表" />;
  // An hour's steps are shorter than a minute, and the other periods span days.
  const [from, to] = period === 'hour' ? [11, 19] : [5, 16];
  const formatTime = (time: number): string => formatInstant(new Date(time).toISOString()).slice(from, to);
  return (
    <div style={GRID}>
      {charts.map(({ title, unit, series }) => (
        <Panel key={title} style={{ paddingBlock: 12 }}>
          <h3 style={{ margin: '0 0 4px', fontSize: token.fontSize }}>{title}</h3>
          <LineChart
            label={title}

            times={data.times}
            series={series(data)}
            formatTime={formatTime}
            {...unit}
          />
        </Panel>
      ))}
    </div>
  );
}
