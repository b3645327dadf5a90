import { OPEN_PARAMETER, permissionOf } from '@qmc/records/contract';
import { useQuery, useSession } from '@qmc/shared/host';
import { LinkButton, Muted, onDemand, Panel, useDialog, useParameter } from '@qmc/ui';
import { Button } from 'antd';
import { useState } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { RETENTION_PERMISSION } from '../../contract';
import type { LogApi, LogEntry } from '../../contract';
import { EntryDrawer } from './entry-drawer';
import { LogFilters } from './log-filters';
import type { FilterChoice } from './log-filters';
import { LogTable } from './log-table';
import type { LogColumn } from './log-table';
import type { LogList } from './use-log-list';

const ExportDialog = onDemand(() => import('./log-dialogs'), 'ExportDialog');
const RetentionDialog = onDemand(() => import('./log-dialogs'), 'RetentionDialog');

interface Props<Row, Entry> extends FilterChoice {
  api: Omit<LogApi<unknown, Entry>, 'selectList'>;
  list: LogList<Row>;
  columns: LogColumn<Row>[];
  /** Names a row for screen readers. */
  nameOf: (row: Row) => string;
  /** Set if a row stands for many entries. */
  grouped?: boolean;
  drawer: { width: number; Detail: ComponentType<{ entry: Entry }> };
}

/** What the three logs' screens share. The open entry is in the tab's address, beside the list's state. */
export function LogPage<Row extends LogEntry, Entry>({
  api,
  list,
  columns,
  nameOf,
  grouped,
  drawer,
  ...choice
}: Props<Row, Entry>): ReactNode {
  const { type } = api;
  const { can } = useSession();
  const [openId, open] = useParameter(OPEN_PARAMETER);
  // Not `useDialog`, which would keep the list as it was, perhaps before its search was answered.
  const [exporting, setExporting] = useState(false);
  const retaining = useDialog(RetentionDialog);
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
        {can(permissionOf(type, 'export')) && <Button onClick={() => setExporting(true)}>导出</Button>}
      </LogFilters>

      <LogTable
        list={list}
        columns={[...columns, actions]}
        what={type.label}
        unit={grouped ? '类' : '条'}
        note={note}
      />
      {openId && <EntryDrawer api={api} id={openId} {...drawer} onClose={() => open()} />}
      {exporting && (
        <ExportDialog api={api} list={list} grouped={grouped} onClose={() => setExporting(false)} />
      )}
      {retaining.element}
    </Panel>
  );
}
