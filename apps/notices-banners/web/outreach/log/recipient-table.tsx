import { DEFAULT_PAGE_SIZE, formatDate } from '@qmc/contract';
import { useCall, useFeedback, useQuery } from '@qmc/shared/host';
import { LoadFailed, Muted, RowActions, SearchBox, useBusy } from '@qmc/ui';
import { Empty, Flex, Radio, Table } from 'antd';
import type { TableColumnType } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { CHANNELS, RECIPIENT_OUTCOMES, smsApi } from '../../../contract';
import type { ChannelName, DispatchRecipient, DispatchSummary, RecipientOutcome } from '../../../contract';
import { CHANNEL_APIS } from '../channel-api';
import { countsOf, Status } from './status';

export function RecipientTable({
  channel,
  dispatch,
}: {
  channel: ChannelName;
  dispatch: DispatchSummary;
}): ReactNode {
  const { id } = dispatch;
  const [search, setSearch] = useState<{ page: number; keyword: string; outcome?: RecipientOutcome }>({
    page: 0,
    keyword: '',
  });
  const { data, loading, current, error, refetch } = useQuery(
    CHANNEL_APIS[channel].selectRecipients,
    { id, ...search },
    { quiet: true },
  );
  // Those waiting dwindle while the page is open.
  if (current && search.page > 0 && data?.content.length === 0) setSearch({ ...search, page: 0 });
  const call = useCall();
  const { success } = useFeedback();
  const [, alone] = useBusy();
  const ask = (position: number): void =>
    alone(async () => success((await call(smsApi.checkReceipt, { id, position })).message));

  const { address } = CHANNELS[channel];
  const columns: TableColumnType<DispatchRecipient>[] = [
    { title: '名称', width: 220, ellipsis: true, render: (_value, { name }) => name ?? <Muted>—</Muted> },
    { title: address, dataIndex: 'address', width: channel === 'mail' ? 230 : 130, ellipsis: true },
    {
      title: '结果',
      width: 104,
      render: (_value, { outcome }) => <Status of={RECIPIENT_OUTCOMES} value={outcome} />,
    },
    { title: '说明', dataIndex: 'detail', onCell: () => ({ style: { overflowWrap: 'anywhere' } }) },
    { title: '发出时间', width: 130, render: (_value, { at }) => formatDate(at, 'MM-DD HH:mm:ss') },
    {
      title: '操作',
      width: 88,
      hidden: channel !== 'sms' || !dispatch.controllable,
      render: (_value, row) => (
        <RowActions
          of={row.address}
          actions={[
            ['accepted', 'unknown'].includes(row.outcome) && {
              label: '查询回执',
              run: () => ask(row.position),
            },
          ]}
        />
      ),
    },
  ];
  const outcomes = countsOf(dispatch).map(({ outcome, label, count }) => ({
    value: outcome,
    label: `${label} ${count}`,
  }));
  return (
    <>
      <Flex gap={8} wrap justify="space-between" align="center">
        <Radio.Group
          aria-label="按结果筛选"
          value={search.outcome ?? ''}
          options={[{ value: '', label: '全部' }, ...outcomes]}
          onChange={({ target }) =>
            setSearch({ ...search, page: 0, outcome: (target.value as RecipientOutcome | '') || undefined })
          }
        />
        <SearchBox
          keyword={search.keyword}
          hint={`名称或完整的${address}`}
          onSearch={(keyword) => setSearch({ ...search, page: 0, keyword })}
          style={{ width: 240 }}
        />
      </Flex>
      {error && <LoadFailed what="收件人" cause={error.msg} onRetry={refetch} />}
      <Table
        rowKey="position"
        columns={columns}
        dataSource={data?.content}
        loading={loading && !current}
        scroll={{ x: 900 }}
        locale={{
          emptyText: data ? (
            <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="没有符合条件的收件人" />
          ) : (
            ' '
          ),
        }}
        pagination={{
          current: search.page + 1,
          pageSize: DEFAULT_PAGE_SIZE,
          total: data?.totalElements,
          showSizeChanger: false,
          showTotal: (total) => `共 ${total} 条`,
          onChange: (page) => setSearch({ ...search, page: page - 1 }),
        }}
      />
    </>
  );
}
