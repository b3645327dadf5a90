import { formatMinute } from '@qmc/contract';
import { useQuery, useTab } from '@qmc/shared/host';
import { Callout, DataTable, Dialog, LinkButton, Muted, Toned, useRepeat } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { reminderApi } from '../../contract';
import type { ReminderSend, ReminderSendDetail } from '../../contract';

const ASK_AGAIN_MS = 1000;

const COLUMNS: Column<ReminderSendDetail['rows'][number]>[] = [
  { title: '证书编号', dataIndex: 'number', width: 156, ellipsis: true },
  { title: '获证企业', dataIndex: 'holderName', ellipsis: true },
  { title: '提醒的日期', dataIndex: 'dueOn', width: 104 },
  { title: '结果', width: 96, cell: ({ tone, label }) => <Toned tone={tone}>{label}</Toned> },
  { title: '说明', dataIndex: 'detail', ellipsis: true },
];

export function countsOf({ counts }: ReminderSend): string {
  return counts.map(({ label, count }) => `${label} ${count}`).join('，');
}

interface Props {
  id: string;
  onSends: () => void;
  onClose: () => void;
}

/** How one send went, or is going. */
export function SendDialog({ id, onSends, onClose }: Props): ReactNode {
  const { open, active } = useTab();
  const query = useQuery(reminderApi.detail, { id }, { quiet: true });
  const { data, refetch, loading, error } = query;
  // Progress is announced to the readers of the send log, of whom the user need not be one.
  const waiting = active && data?.running === true && !loading && !error;
  useRepeat(refetch, ASK_AGAIN_MS, waiting);
  const address = data?.address;
  return (
    <Dialog
      title={data?.title ?? '提醒'}
      width={960}
      onCancel={onClose}
      buttons={
        <Flex gap={16} flex={1}>
          <LinkButton onClick={onSends}>提醒记录</LinkButton>
          {address && <LinkButton onClick={() => open(address)}>在发送记录中查看</LinkButton>}
        </Flex>
      }
    >
      <Flex vertical gap={8}>
        {data && (
          <Flex gap="0 16px" wrap role="status">
            <Toned tone={data.tone}>{data.label}</Toned>
            {countsOf(data)}
            <Muted>
              {data.createdByName} 于 {formatMinute(data.createdAt)} 提交
              {data.running && '，关闭后会继续发送'}
            </Muted>
          </Flex>
        )}
        {data?.obstacle && (
          <Callout type="warning" flush>
            {data.obstacle}
          </Callout>
        )}
        <DataTable
          query={query}
          what="发送结果"
          pageSize={10}
          size="small"
          rowKey="certificateId"
          columns={COLUMNS}
          rows={data?.rows}
        />
      </Flex>
    </Dialog>
  );
}
