import { formatMinute } from '@qmc/contract';
import { DataTable, Dialog, LinkButton, Toned, usePage } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import type { ReactNode } from 'react';
import { reminderApi, SENDS_A_PAGE } from '../../contract';
import type { ReminderSend } from '../../contract';
import { countsOf } from './send-dialog';

export function SendsDialog({
  onOpen,
  onClose,
}: {
  onOpen: (id: string) => void;
  onClose: () => void;
}): ReactNode {
  const query = usePage(reminderApi.selectList, {}, SENDS_A_PAGE);
  const columns: Column<ReminderSend>[] = [
    {
      title: '提醒',
      width: 190,
      cell: ({ id, title }) => <LinkButton onClick={() => onOpen(id)}>{title}</LinkButton>,
    },
    { title: '提交时间', width: 150, cell: ({ createdAt }) => formatMinute(createdAt) },
    { title: '提交人', dataIndex: 'createdByName', width: 130, ellipsis: true },
    { title: '状态', width: 90, cell: ({ tone, label }) => <Toned tone={tone}>{label}</Toned> },
    { title: '结果', cell: countsOf },
  ];
  return (
    <Dialog title="提醒记录" width={960} onCancel={onClose}>
      <DataTable
        query={query}
        what="提醒记录"
        empty="还没有发送过提醒；在证书列表中筛选或勾选后点击“提醒”"
        size="small"
        columns={columns}
      />
    </Dialog>
  );
}
