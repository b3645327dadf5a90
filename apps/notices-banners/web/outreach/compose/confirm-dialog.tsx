import { formatDate } from '@qmc/contract';
import { Callout, DataTable, FormDialog, MessageText, Muted } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { CHANNELS, PROBLEMS_SHOWN } from '../../../contract';
import type { ChannelName, DispatchPreview } from '../../../contract';
import { useProviderObstacle } from '../provider/provider-notice';

type Problem = DispatchPreview['problems'][number] & { key: number };

interface Props {
  channel: ChannelName;
  preview: DispatchPreview;
  onSend: () => Promise<void>;
  onCancel: () => void;
}

/** What a send would do, for the last look before it. */
export function ConfirmDialog({ channel, preview, onSend, onCancel }: Props): ReactNode {
  const { label, address } = CHANNELS[channel];
  const obstacle = useProviderObstacle(channel);
  const { sendable, sample, problems, billed, lastSentAt } = preview;
  const figures = [
    ['名单合计', preview.total],
    ['重复', preview.duplicates],
    ['无效或缺变量', preview.invalid],
    ['已退订', billed === null ? null : preview.optedOut],
    ['实际发送', sendable],
    ['计费条数', billed],
  ] as const;
  const columns: Column<Problem>[] = [
    { title: '来源', dataIndex: 'place', width: 130, ellipsis: true },
    { title: '名称', dataIndex: 'name', ellipsis: true },
    { title: address, dataIndex: 'address', width: 170, ellipsis: true },
    { title: '不发送的原因', dataIndex: 'reason', width: 270 },
  ];

  return (
    <FormDialog
      title={`核对${label}`}
      okText={`发送给 ${sendable} 个${address}`}
      width={780}
      disabled={sendable === 0 || obstacle !== undefined}
      onSubmit={onSend}
      onClose={onCancel}
    >
      <Flex vertical gap={8}>
        <Callout type="warning" flush>
          {obstacle}
        </Callout>
        <Callout type="warning" flush>
          {preview.warning}
        </Callout>
        {lastSentAt && (
          <Callout
            type="warning"
            flush
          >{`同样的内容在 ${formatDate(lastSentAt, 'MM-DD HH:mm')} 已提交过一次，请确认不是重复发送`}</Callout>
        )}
        <dl style={{ display: 'flex', flexWrap: 'wrap', gap: 12, margin: 0 }}>
          {figures.map(
            ([name, figure]) =>
              figure !== null && (
                <div key={name} style={{ flex: '1 0 72px' }}>
                  <dt>
                    <Muted>{name}</Muted>
                  </dt>
                  <dd style={{ margin: 0, fontSize: 22 }}>{figure}</dd>
                </div>
              ),
          )}
        </dl>
        {sample && (
          <>
            <Muted>
              样例：发给 {sample.name} {sample.address}
              {billed !== null && `，连签名共 ${sample.body.length} 个字`}
            </Muted>
            <MessageText label="样例" subject={sample.subject}>
              {sample.body}
            </MessageText>
          </>
        )}
        {problems.length > 0 && (
          <DataTable
            rowKey="key"
            pageSize={5}
            pagination={{
              showTotal: () =>
                problems.length === PROBLEMS_SHOWN && `只列出前 ${PROBLEMS_SHOWN} 个，发送记录里有全部`,
            }}
            size="small"
            columns={columns}
            rows={problems.map((problem, key) => ({ ...problem, key }))}
          />
        )}
      </Flex>
    </FormDialog>
  );
}
