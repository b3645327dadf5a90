import { OPEN_PARAMETER, permissionOf } from '@qmc/records/contract';
import { useQuery, useSession } from '@qmc/shared/host';
import { LinkButton, Muted, onDemand, Panel, useDialog, useParameter } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { RETENTION_PERMISSION } from '../../contract';
import type { LogApi, LogEntry } from '../../contract';
import { LogFilters } from './log-filters';
import type { FilterChoice } from './log-filters';
import { LogTable } from './log-table';
import type { LogColumn } from './log-table';
import type { LogList } from './use-log-list';

const ExportDialog = onDemand(
  () => import(/* webpackChunkName: 'log-dialogs' */ './log-dialogs'),
  'ExportDialog',
);
const RetentionDialog = onDemand(
  () => import(/* webpackChunkName: 'log-dialogs' */ './log-dialogs'),
  'RetentionDialog',
);

interface Props<Row> extends FilterChoice {
  api: Omit<LogApi<unknown>, 'selectList' | 'detail'>;
  list: LogList<Row>;
  columns: LogColumn<Row>[];
  /** Names a row for screen readers. */
  nameOf: (row: Row) => string;
  /** Set if a row stands for many entries. */
  grouped?: boolean;
  drawer: (id: string, onClose: () => void) => ReactNode;
}

/** What the three logs' screens share. The open entry is in the tab's address, beside the list's state. */
export function LogPage<Row extends LogEntry>({
  api,
  list,
  columns,
  nameOf,
  grouped,
  drawer,
  ...choice
}: Props<Row>): ReactNode {
  const { type } = api;
  const { can } = useSession();
  const [openId, open] = useParameter(OPEN_PARAMETER);
  const [exporting, retaining] = [useDialog(ExportDialog), useDialog(RetentionDialog)];
  const { data: retention } = useQuery(api.selectRetention, {}, { quiet: true });

  const actions: LogColumn<Row> = {
    title: '详情',
    width: 56,
    fixed: 'end',
    cell: (row) => (
      <LinkButton aria-label={`查看 ${nameOf(row)}`} onClick={() => open(row.id)}>
        查看
      </LinkButton>
    ),
  };
  const note = retention && (
    <>
      <Muted>日志不能修改或删除，保留 {retention.months} 个月</Muted>{' '}
      {can(RETENTION_PERMISSION) && (
        <LinkButton onClick={() => retaining.open({ retention })}>修改期限</LinkButton>
      )}
    </>
  );

  return (
    <Panel>
      <LogFilters api={api} list={list} {...choice}>
        {can(permissionOf(type, 'export')) && (
          <Button onClick={() => exporting.open({ api, list, grouped })}>导出</Button>
        )}
      </LogFilters>

      <LogTable
        list={list}
        columns={[...columns, actions]}
        unit={grouped ? '类' : '条'}
        empty={list.narrowed ? `没有符合条件的${type.label}，请换个关键词或重置筛选` : `还没有${type.label}`}
        note={note}
      />
      {openId && drawer(openId, () => open())}
      {exporting.element ?? retaining.element}
    </Panel>
  );
}
