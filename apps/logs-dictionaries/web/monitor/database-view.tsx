import { formatInstant, formatSize, MONITOR_KEPT_DAYS } from '@qmc/contract';
import { DataTable, Fact, Panel } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Flex, theme } from 'antd';
import type { ReactNode } from 'react';
import { slowQueries } from '../../contract';
import type { SlowQuery } from '../../contract';
import { HistoryCharts } from './history-charts';
import type { Chart } from './history-charts';
import { count, COUNT, duration, MEGABYTES } from './units';
import { useWatched } from './use-watched';
import type { ViewProps } from './view';

const CHARTS: Chart[] = [
  { title: '大小', unit: MEGABYTES, series: (all) => [{ name: '数据库', values: all.databaseBytes }] },
  { title: '慢查询', unit: COUNT, series: (all) => [{ name: '次数', values: all.slowQueries }] },
];
const CONNECTIONS: Chart = {
  title: '连接数',
  unit: COUNT,
  series: (all) => [{ name: '所有客户端', values: all.connections }],
};

function figure(title: string, of: (query: SlowQuery) => number, write: typeof count): Column<SlowQuery> {
  return {
    title,
    width: 110,
    align: 'end',
    sorter: (a, b) => of(a) - of(b),
    cell: (row) => write(of(row)),
  };
}

const COLUMNS: Column<SlowQuery>[] = [
  { title: '语句（不含取值）', ellipsis: true, cell: ({ statement }) => <code>{statement}</code> },
  figure('次数', ({ runs }) => runs, count),
  figure('平均', ({ totalMs, runs }) => totalMs / runs, duration),
  figure('最慢', ({ maxMs }) => maxMs, duration),
  { title: '最近一次', width: 170, cell: ({ lastAt }) => formatInstant(lastAt) },
];

function SlowQueries(): ReactNode {
  const { token } = theme.useToken();
  const query = useWatched(slowQueries, {});
  const { data } = query;
  return (
    <Panel style={{ paddingBlock: 12 }}>
      <h3 style={{ margin: '0 0 8px', fontSize: token.fontSize }}>
        最近 {MONITOR_KEPT_DAYS} 天的慢查询{data && `（${duration(data.thresholdMs)}及以上）`}
      </h3>
      <DataTable
        query={query}
        what="慢查询"
        empty="没有慢查询"
        pageSize={10}
        columns={COLUMNS}
        rows={data?.queries}
        expandable={{
          columnTitle: '全文',
          columnWidth: 56,
          expandedRowRender: ({ statement }) => <code style={{ overflowWrap: 'anywhere' }}>{statement}</code>,
        }}
      />
    </Panel>
  );
}

export function DatabaseView({ status: { database, instances }, period }: ViewProps): ReactNode {
  const pools = instances.flatMap(({ lost, pool }) => (pool && !lost ? pool : []));
  const sum = (part: keyof (typeof pools)[number]): number =>
    pools.reduce((all, pool) => all + pool[part], 0);
  return (
    <>
      {database && (
        <Panel style={{ paddingBlock: 12 }}>
          <Flex wrap gap="8px 40px">
            <Fact label="数据库">{`${database.engine} ${database.version}`}</Fact>
            <Fact label="大小">{formatSize(database.bytes)}</Fact>
            {database.connections ? (
              <>
                <Fact label="连接数 / 上限">{`${database.connections.open} / ${database.connections.limit}`}</Fact>
                <Fact label="本系统的连接池">{`使用中 ${sum('busy')}，空闲 ${sum('idle')}，排队 ${sum('waiting')}`}</Fact>
              </>
            ) : (
              <Fact label="连接">内嵌在进程中，没有连接数限制</Fact>
            )}
          </Flex>
        </Panel>
      )}
      <HistoryCharts period={period} charts={database?.connections ? [...CHARTS, CONNECTIONS] : CHARTS} />
      <SlowQueries />
    </>
  );
}
