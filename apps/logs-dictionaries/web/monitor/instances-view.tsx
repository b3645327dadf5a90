import { formatInstant, formatSize } from '@qmc/contract';
import { Callout, DataTable, Muted, Panel, Toned } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import type { ReactNode } from 'react';
import type { MonitoredInstance, MonitorHistory } from '../../contract';
import { HistoryCharts } from './history-charts';
import type { Chart } from './history-charts';
import { COUNT, GIGABYTES, MEGABYTES, MILLISECONDS, PERCENT, percent } from './units';
import type { ViewProps } from './view';

const minuteOf = (instant: string): string => formatInstant(instant).slice(0, 16);

const COLUMNS: Column<MonitoredInstance>[] = [
  {
    title: '实例',
    ellipsis: true,
    cell: ({ name, pid, node }) => (
      <>
        {name} <Muted>{`进程 ${pid} · Node ${node}`}</Muted>
      </>
    ),
  },
  {
    title: '状态',
    width: 250,
    cell: ({ lost, seenAt, startedAt }) => (
      <>
        <Toned tone={lost ? 'error' : 'success'}>{lost ? '已失联' : '运行中'}</Toned>{' '}
        <Muted>{lost ? `${minuteOf(seenAt)} 之后` : `${minuteOf(startedAt)} 启动`}</Muted>
      </>
    ),
  },
  { title: 'CPU', width: 80, align: 'end', cell: (row) => percent(row.cpuPercent) },
  {
    title: '内存 / 总量',
    width: 180,
    align: 'end',
    cell: (row) => `${formatSize(row.residentBytes)} / ${formatSize(row.machineBytes)}`,
  },
  {
    title: '磁盘剩余 / 总量',
    width: 190,
    align: 'end',
    cell: ({ disk }) => `${formatSize(disk.freeBytes)} / ${formatSize(disk.totalBytes)}`,
  },
];

function ofEach(figure: Exclude<keyof MonitorHistory['instances'][number], 'name'>): Chart['series'] {
  return ({ instances }) => instances.map((each) => ({ name: each.name, values: each[figure] }));
}

const CHARTS: Chart[] = [
  { title: 'CPU（一个核心为 100%）', unit: PERCENT, series: ofEach('cpuPercent') },
  { title: '内存', unit: MEGABYTES, series: ofEach('residentBytes') },
  { title: '磁盘剩余', unit: GIGABYTES, series: ofEach('diskFreeBytes') },
  {
    title: '每分钟请求数',
    unit: COUNT,
    series: ofEach('requestsPerMinute'),
  },
  { title: '平均响应时间', unit: MILLISECONDS, series: ofEach('meanRequestMs') },
  { title: '最长卡顿', unit: MILLISECONDS, series: ofEach('loopDelayMs') },
  { title: '服务器出错的请求', unit: COUNT, series: ({ failures }) => [{ name: '次数', values: failures }] },
];

export function InstancesView({ status: { instances }, period }: ViewProps): ReactNode {
  const short = instances.find(({ lost, disk }) => !lost && disk.nearlyFull);
  return (
    <>
      {short && (
        <Callout
          type="error"
          flush
        >{`${short.name} 的磁盘只剩 ${formatSize(short.disk.freeBytes)}。写满后将无法保存数据，请尽快清理或扩容。`}</Callout>
      )}
      <Panel style={{ paddingBlock: 12 }}>
        <DataTable empty="服务器刚刚启动，还没有采样" columns={COLUMNS} rows={instances} />
      </Panel>
      <HistoryCharts period={period} charts={CHARTS} />
    </>
  );
}
