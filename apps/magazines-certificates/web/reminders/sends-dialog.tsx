import { formatMinute } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Dialog, LinkButton, LoadFailed, Toned } from '@qmc/ui';
import { Button, Table } from 'antd';
import type { TableColumnType } from 'antd';
import { useState } from 'react';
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
  const [page, setPage] = useState(0);
  const { data, error, refetch } = useQuery(reminderApi.selectList, { page }, { quiet: true });
  const columns: TableColumnType<ReminderSend>[] = [
    {
      title: '提醒',
      width: 190,
      render: (_value, { id, title }) => <LinkButton onClick={() => onOpen(id)}>{title}</LinkButton>,
    },
    {
      title: '提交时间',
      width: 150,
      render: (_value, { createdAt }) => formatMinute(createdAt),
    },
    { title: '提交人', dataIndex: 'createdByName', width: 130, ellipsis: true },
    { title: '状态', width: 90, render: (_value, { tone, label }) => <Toned tone={tone}>{label}</Toned> },
    { title: '结果', render: (_value, send) => countsOf(send) },
  ];
  return (
    <Dialog title="提醒记录" width={960} onCancel={onClose} footer={<Button onClick={onClose}>关闭</Button>}>
      {error && <LoadFailed what="提醒记录" cause={error.msg} onRetry={refetch} />}
      <Table
        size="small"
        rowKey="id"
        columns={columns}
        dataSource={data?.content}
        loading={{ spinning: !data && !error, delay: 150 }}
        scroll={{ x: 760 }}
        locale={{ emptyText: data ? '还没有发送过提醒；在证书列表中筛选或勾选后点击“提醒”' : ' ' }}
        pagination={{
          current: page + 1,
          pageSize: SENDS_A_PAGE,
          total: data?.totalElements,
          hideOnSinglePage: true,
          showSizeChanger: false,
          onChange: (chosen) => setPage(chosen - 1),
        }}
      />
    </Dialog>
  );
}
