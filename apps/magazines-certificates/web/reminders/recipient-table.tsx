import { formatDate } from '@qmc/contract';
import { DataTable, Toned } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Tabs } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { REMINDER_CHANNELS, REMINDER_KINDS } from '../../contract';
import type { ReminderDraft, ReminderRow } from '../../contract';

/** Who gets a reminder, and who does not. */
export function RecipientTable({ draft, rows }: { draft: ReminderDraft; rows: ReminderRow[] }): ReactNode {
  const [chosen, choose] = useState<string>();
  const reached = rows.filter(({ obstacle }) => obstacle === null);
  const left = rows.filter(({ obstacle }) => obstacle !== null);
  const columns: Column<ReminderRow>[] = [
    { title: '证书编号', dataIndex: 'number', width: 156, ellipsis: true },
    { title: '获证企业', dataIndex: 'holderName', ellipsis: true },
    { title: REMINDER_KINDS[draft.kind].dateLabel, dataIndex: 'dueOn', width: 100 },
    { title: REMINDER_CHANNELS[draft.channel].address, dataIndex: 'address', width: 170, ellipsis: true },
    {
      title: '上次提醒',
      width: 100,
      cell: ({ remindedAt }) => remindedAt && formatDate(remindedAt, 'YYYY-MM-DD'),
    },
  ];
  const reason: Column<ReminderRow> = {
    title: '不发送的原因',
    width: 190,
    ellipsis: true,
    onCell: ({ obstacle }) => ({ title: obstacle ?? undefined }),
    cell: ({ obstacle }) => <Toned tone="warning">{obstacle}</Toned>,
  };
  const table = (shown: ReminderRow[], more: Column<ReminderRow>[], emptyText: string): ReactNode => (
    <DataTable
      empty={emptyText}
      pageSize={4}
      pagination={{ size: 'small', style: { marginBlock: '8px 0' } }}
      size="small"
      rowKey="certificateId"
      columns={[...columns, ...more]}
      rows={shown}
    />
  );
  return (
    <Tabs
      size="small"
      tabBarStyle={{ marginBottom: 4 }}
      activeKey={chosen ?? (reached.length > 0 ? 'reached' : 'left')}
      onChange={choose}
      items={[
        {
          key: 'reached',
          label: `将提醒 ${reached.length} 张`,
          children: table(reached, [], '没有可以提醒的证书'),
        },
        {
          key: 'left',
          label: `不发送 ${left.length} 张`,
          children: table(left, [reason], '没有被排除的证书'),
        },
      ]}
    />
  );
}
