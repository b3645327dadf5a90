import { formatMinute } from '@qmc/contract';
import { Changes, DataTable, usePage } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import type { ReactNode } from 'react';
import { HISTORY_PAGE_SIZE } from '../../contract';
import type { DetailApi, HistoryEntry, RecordType } from '../../contract';

const TOP = { onCell: () => ({ style: { verticalAlign: 'top' } }) };

const COLUMNS: Column<HistoryEntry>[] = [
  { ...TOP, title: '时间', width: 140, cell: ({ at }) => formatMinute(at) },
  { ...TOP, title: '操作人', width: 96, cell: ({ actorName }) => actorName ?? '系统' },
  { ...TOP, title: '操作', width: 80, dataIndex: 'actionLabel' },
  {
    title: '内容',
    cell: ({ note, changes, version }) => (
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
  const query = usePage(api.history, { id }, HISTORY_PAGE_SIZE);
  return <DataTable query={query} what="变更历史" rowKey="version" columns={COLUMNS} />;
}
