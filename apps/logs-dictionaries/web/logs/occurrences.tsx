import { MAX_LOG_ROWS } from '@qmc/contract';
import { DataTable, usePage } from '@qmc/ui';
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
  const query = usePage(exceptionLogApi.selectList, { size: PAGE_SIZE, filters: { causeId } });
  return (
    <DataTable
      query={query}
      what="发生记录"
      pagination={{
        showTotal: (total) => (total > MAX_LOG_ROWS ? `超过 ${MAX_LOG_ROWS} 次` : `共 ${total} 次`),
      }}
      columns={COLUMNS.map((column) => ({ ...column, ellipsis: { showTitle: false } }))}
    />
  );
}
