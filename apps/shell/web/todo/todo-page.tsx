import { daysBetween, formatMinute, quantityOf, today } from '@qmc/contract';
import type { WaitingRecord } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Callout, DataTable, grid, Panel, useParameter } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { loadTodos } from '../../contract';
import { PageLink } from '../navigation/page-link';
import { Section } from '@qmc/ui';

function waitOf({ since }: WaitingRecord): ReactNode {
  const days = daysBetween(today(new Date(since)), today());
  return <span title={formatMinute(since)}>{days > 0 ? `${days} 天` : '今天'}</span>;
}

const COLUMNS: Column<WaitingRecord>[] = [
  {
    title: '事项',
    part: 'title',
    ellipsis: true,
    cell: ({ title, address }) => <PageLink to={address}>{title}</PageLink>,
  },
  { title: '内容', dataIndex: 'detail', ellipsis: true },
  { title: '类别', dataIndex: 'queue', width: 190, ellipsis: true },
  { title: '已等待', width: 90, cell: waitOf },
  { title: '操作', width: 80, cell: ({ address }) => <PageLink to={address}>去处理</PageLink> },
];

export function TodoPage(): ReactNode {
  const query = useQuery(loadTodos, {}, { quiet: true });
  const { records, rest = [], complete } = query.data ?? {};
  const [wanted, choose] = useParameter('queue');
  const queues = [...new Set(records?.map(({ queue }) => queue))];
  // A queue that has been worked off leaves the whole list.
  const chosen = queues.find((queue) => queue === wanted);
  const inQueue = (name?: string): WaitingRecord[] | undefined =>
    records?.filter(({ queue }) => queue === (name ?? queue));

  return (
    <Panel>
      <Callout type="warning">{complete === false && '部分模块没有响应，待办可能不全。'}</Callout>
      <Flex gap={4} wrap role="group" aria-label="视图" style={{ marginBottom: 8 }}>
        {[undefined, ...queues].map((name) => (
          <Button
            key={name ?? ''}
            color="default"
            variant={name === chosen ? 'filled' : 'text'}
            aria-pressed={name === chosen}
            onClick={() => choose(name)}
          >
            {name ?? '全部'} {inQueue(name)?.length}
          </Button>
        ))}
      </Flex>
      <DataTable
        query={query}
        what="待办"
        empty="没有等您审批或办理的事项"
        rowKey="address"
        columns={COLUMNS}
        rows={inQueue(chosen)}
        pageSize={10}
      />
      {rest.length > 0 && (
        <div style={{ marginTop: 16 }}>
          <Section title="其他要办的事">
            <div style={grid(300, '8px 32px')}>
              {rest.map((each) => (
                <PageLink key={each.label} to={each.address}>
                  {each.label}（{quantityOf(each)}）
                </PageLink>
              ))}
            </div>
          </Section>
        </div>
      )}
    </Panel>
  );
}
