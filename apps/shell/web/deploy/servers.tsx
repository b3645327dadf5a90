import { formatDate, formatMinute } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { useQuery, useTab } from '@qmc/shared/host';
import { Callout, DataTable, Muted, useRepeat } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import type { ReactNode } from 'react';
import { listServers, SERVER_CHANGES } from '../../contract';
import { noted } from './noted';
import { labelIn } from './wording';

const REFRESH_MS = 5000;

type Servers = OutputOf<typeof listServers>;

const INSTANCES: Column<Servers['instances'][number]>[] = [
  { title: '实例', dataIndex: 'name' },
  { title: '版本', dataIndex: 'version' },
  { title: '启动时间', cell: ({ startedAt }) => startedAt && formatMinute(startedAt) },
];

const CHANGES: Column<Servers['changes'][number]>[] = [
  { title: '时间', width: 156, cell: ({ at }) => formatDate(at) },
  { title: '操作', width: 104, cell: ({ kind }) => labelIn(SERVER_CHANGES, kind) },
  {
    title: '版本',
    width: 340,
    cell: ({ previous, version }) => (previous ? `${previous} → ${version}` : version),
  },
  {
    title: '数据库',
    cell: ({ migrations, neededStop }) =>
      migrations.length === 0 ? (
        <Muted>没有变更</Muted>
      ) : (
        noted(neededStop ? '停机变更，退回须恢复备份' : '不停机变更，可以直接退回', migrations.join('、'))
      ),
  },
];

export function Servers(): ReactNode {
  const query = useQuery(listServers, {}, { quiet: true });
  // No event tells of an instance that has stopped.
  useRepeat(query.refetch, REFRESH_MS, useTab().active);
  const { instances, changes } = query.data ?? {};
  const isMixed = new Set(instances?.map(({ version }) => version)).size > 1;
  return (
    <section className="surface" aria-label="服务器">
      <h2>服务器</h2>
      <Callout type="info">
        {isMixed && '各实例的版本不同。全部换成同一个版本之前，只能上线每个实例都支持的模块版本。'}
      </Callout>
      <DataTable query={query} what="服务器" size="small" columns={INSTANCES} rows={instances} />
      <h2 style={{ marginTop: 16 }}>升级记录</h2>
      {changes && (
        <DataTable what="升级记录" rowKey="step" size="small" pageSize={5} columns={CHANGES} rows={changes} />
      )}
    </section>
  );
}
