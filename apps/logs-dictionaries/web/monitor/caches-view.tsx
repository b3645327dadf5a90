import { useSession } from '@qmc/shared/host';
import { DataTable, Muted, Panel, RowActions, useWrite } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import type { ReactNode } from 'react';
import { cacheClear, MANAGE_PERMISSION } from '../../contract';
import type { MonitoredCache } from '../../contract';
import { HistoryCharts } from './history-charts';
import type { Chart } from './history-charts';
import { count, PERCENT, percent } from './units';
import type { ViewProps } from './view';

const CHARTS: Chart[] = [
  { title: '命中率', unit: PERCENT, series: (all) => [{ name: '全部缓存', values: all.cacheHitPercent }] },
];

function figure(title: string, write: (cache: MonitoredCache) => ReactNode): Column<MonitoredCache> {
  return { title, width: 150, align: 'end', cell: (row) => write(row) };
}

const COLUMNS: Column<MonitoredCache>[] = [
  { title: '缓存', dataIndex: 'label' },
  figure('条目 / 上限', ({ entries, maxEntries }) => `${count(entries)} / ${count(maxEntries)}`),
  figure('命中', ({ hits }) => count(hits)),
  figure('未命中', ({ misses }) => count(misses)),
  figure('命中率', ({ hits, misses }) =>
    hits + misses > 0 ? percent((100 * hits) / (hits + misses)) : <Muted>—</Muted>,
  ),
];

export function CachesView({ status: { caches }, period }: ViewProps): ReactNode {
  const { can } = useSession();
  const { write } = useWrite();
  const clear = ({ name, label }: MonitoredCache): void =>
    write(cacheClear, { name }, { done: `已清空“${label}”` });
  const actions: Column<MonitoredCache> = {
    title: '操作',
    width: 88,
    cell: (row) => <RowActions of={row.label} actions={[{ label: '清空', run: () => clear(row) }]} />,
  };
  return (
    <>
      <Panel style={{ paddingBlock: 12 }}>
        <DataTable
          rowKey="name"
          columns={can(MANAGE_PERMISSION) ? [...COLUMNS, actions] : COLUMNS}
          rows={caches}
          style={{ marginBottom: 8 }}
        />
        <Muted>数字是各实例自启动以来的合计。缓存里只有可以重新算出的内容，清空不会丢失数据。</Muted>
      </Panel>
      <HistoryCharts period={period} charts={CHARTS} />
    </>
  );
}
