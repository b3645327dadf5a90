import { MAX_LOG_ROWS } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { LoadFailed } from '@qmc/ui';
import { Table } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { actorOf, exceptionLogApi } from '../../contract';
import type { Occurrence } from '../../contract';
import { textColumn, timeColumn } from './log-table';
import type { LogColumn } from './log-table';

const PAGE_SIZE = 10;

const COLUMNS: LogColumn<Occurrence>[] = [
  { ...timeColumn<Occurrence>(), sorter: false },
  textColumn('请求编号', 120, ({ requestId }) => requestId),
  textColumn('用户', 160, actorOf),
  textColumn('位置', undefined, ({ place }) => place),
  textColumn('版本', 150, ({ release }) => release),
];

/** Every time that one cause struck, the latest first. */
export function Occurrences({ causeId }: { causeId: string }): ReactNode {
  const [page, setPage] = useState(0);
  const query = { page, size: PAGE_SIZE, filters: { causeId } };
  const { data, loading, error, refetch } = useQuery(exceptionLogApi.selectList, query, { quiet: true });
  if (error) return <LoadFailed what="发生记录" cause={error.msg} onRetry={refetch} />;
  return (
    <Table
      rowKey="id"
      columns={COLUMNS.map((column) => ({ ...column, ellipsis: { showTitle: false } }))}
      dataSource={data?.content}
      loading={{ spinning: loading && !data, delay: 150 }}
      locale={{ emptyText: ' ' }}
      scroll={{ x: 720 }}
      pagination={{
        current: page + 1,
        pageSize: PAGE_SIZE,
        total: data?.totalElements,
        showSizeChanger: false,
        showTotal: (total) => (total > MAX_LOG_ROWS ? `超过 ${MAX_LOG_ROWS} 次` : `共 ${total} 次`),
        onChange: (chosen) => setPage(chosen - 1),
      }}
    />
  );
}
