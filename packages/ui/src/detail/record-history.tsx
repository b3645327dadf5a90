import { formatMinute, HISTORY_PAGE_SIZE } from '@qmc/contract';
import type { DetailApi, HistoryEntry, RecordType } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Table } from 'antd';
import type { TableColumnType } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { LoadFailed } from '../page/load-failed';
import { Changes } from './changes';

const TOP = { onCell: () => ({ style: { verticalAlign: 'top' } }) };

const COLUMNS: TableColumnType<HistoryEntry>[] = [
  { ...TOP, title: '时间', width: 140, render: (_value, { at }) => formatMinute(at) },
  { ...TOP, title: '操作人', width: 96, render: (_value, { actorName }) => actorName ?? '系统' },
  { ...TOP, title: '操作', width: 80, dataIndex: 'actionLabel' },
  {
    title: '内容',
    render: (_value, { note, changes, version }) => (
      <>
        <div style={{ overflowWrap: 'anywhere' }}>{note}</div>
        <Changes changes={changes} isNew={version === 1} />
      </>
    ),
  },
];

export function RecordHistory({
  api,
  id,
}: {
  api: Pick<DetailApi<RecordType>, 'history'>;
  id: string;
}): ReactNode {
  const [page, setPage] = useState(0);
  const { data, loading, error, refetch } = useQuery(api.history, { id, page }, { quiet: true });
  if (error) return <LoadFailed what="变更历史" cause={error.msg} onRetry={refetch} />;
  return (
    <Table
      rowKey="version"
      columns={COLUMNS}
      dataSource={data?.content}
      loading={{ spinning: loading && !data, delay: 150 }}
      locale={{ emptyText: ' ' }}
      scroll={{ x: 600 }}
      pagination={{
        current: page + 1,
        pageSize: HISTORY_PAGE_SIZE,
        total: data?.totalElements,
        hideOnSinglePage: true,
        showSizeChanger: false,
        onChange: (chosen) => setPage(chosen - 1),
      }}
    />
  );
}
