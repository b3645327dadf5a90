import { DEFAULT_PAGE_SIZE, formatMinute } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { LinkButton, LoadFailed, Panel, SearchBox, useParameter } from '@qmc/ui';
import { Empty, Flex, Table } from 'antd';
import type { TableColumnType } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { CHANNELS, DISPATCH_STATES } from '../../../contract';
import type { ChannelName, DispatchSummary } from '../../../contract';
import { CHANNEL_APIS, SEND_PARAMETER } from '../channel-api';
import { DispatchView } from './dispatch-view';
import { countsOf, Status } from './status';

/** A channel's sends, or the one that the address names. `start` is the button that begins another. */
export function DispatchList({ channel, start }: { channel: ChannelName; start: ReactNode }): ReactNode {
  const [openId, open] = useParameter(SEND_PARAMETER);
  // Not in the address, as the keyword may be a mobile number.
  const [search, setSearch] = useState({ page: 0, keyword: '' });
  const { data, loading, current, error, refetch } = useQuery(CHANNEL_APIS[channel].selectList, search, {
    quiet: true,
    skip: openId !== undefined,
  });
  const { label, address } = CHANNELS[channel];
  const titled = channel === 'mail' ? '主题' : '模板';
  if (openId)
    return <DispatchView key={openId} channel={channel} id={openId} back="返回列表" onBack={() => open()} />;

  const columns: TableColumnType<DispatchSummary>[] = [
    {
      title: titled,
      ellipsis: true,
      render: (_value, { id, title }) => (
        <LinkButton title={title} onClick={() => open(id)}>
          {title}
        </LinkButton>
      ),
    },
    { title: '收件人', dataIndex: 'origins', width: 160, ellipsis: true },
    {
      title: '状态',
      width: 96,
      render: (_value, { state }) => <Status of={DISPATCH_STATES} value={state} />,
    },
    {
      title: '结果',
      width: 360,
      onCell: () => ({ style: { wordBreak: 'keep-all' } }),
      render: (_value, row) =>
        countsOf(row)
          .map((each) => `${each.label}\u00a0${each.count}`)
          .join('，'),
    },
    { title: '发送人', dataIndex: 'createdByName', width: 96, ellipsis: true },
    {
      title: '提交时间',
      width: 150,
      render: (_value, { createdAt }) => formatMinute(createdAt),
    },
  ];
  const nothing = search.keyword ? '没有符合条件的记录，请换个关键词' : `还没有发送过${label}`;
  return (
    <Panel>
      <Flex gap={8} wrap justify="space-between" style={{ marginBottom: 12 }}>
        <SearchBox
          keyword={search.keyword}
          hint={`${titled}或完整的${address}`}
          onSearch={(keyword) => setSearch({ page: 0, keyword })}
          style={{ width: 280, maxWidth: '100%' }}
        />
        {start}
      </Flex>
      {error && <LoadFailed what="发送记录" cause={error.msg} onRetry={refetch} />}
      <Table
        rowKey="id"
        columns={columns}
        dataSource={data?.content}
        loading={loading && !current}
        scroll={{ x: 1040 }}
        locale={{
          emptyText: data ? <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={nothing} /> : ' ',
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
    </Panel>
  );
}
