import { DEFAULT_PAGE_SIZE, formatMinute } from '@qmc/contract';
import { DataTable, LinkButton, Panel, SearchBox, Status, usePage, useParameter } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Flex } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { CHANNELS, countsOf, DISPATCH_STATES } from '../../../contract';
import type { ChannelName, DispatchSummary } from '../../../contract';
import { CHANNEL_APIS, SEND_PARAMETER } from '../channel-api';
import { DispatchView } from './dispatch-view';

/** A channel's sends, or the one that the address names. `start` is the button that begins another. */
export function DispatchList({ channel, start }: { channel: ChannelName; start: ReactNode }): ReactNode {
  const [openId, open] = useParameter(SEND_PARAMETER);
  // Not in the address, as the keyword may be a mobile number.
  const [keyword, setKeyword] = useState('');
  const query = usePage(
    CHANNEL_APIS[channel].selectList,
    { keyword },
    DEFAULT_PAGE_SIZE,
    openId !== undefined,
  );
  const { label, address } = CHANNELS[channel];
  const titled = channel === 'mail' ? '主题' : '模板';
  if (openId)
    return <DispatchView key={openId} channel={channel} id={openId} back="返回列表" onBack={() => open()} />;

  const columns: Column<DispatchSummary>[] = [
    {
      title: titled,
      ellipsis: true,
      cell: ({ id, title }) => (
        <LinkButton title={title} onClick={() => open(id)}>
          {title}
        </LinkButton>
      ),
    },
    { title: '收件人', dataIndex: 'origins', width: 160, ellipsis: true },
    {
      title: '状态',
      width: 96,
      cell: ({ state }) => <Status of={DISPATCH_STATES} value={state} />,
    },
    {
      title: '结果',
      width: 360,
      onCell: () => ({ style: { wordBreak: 'keep-all' } }),
      cell: (row) =>
        countsOf(row.counts)
          .map((each) => `${each.label}\u00a0${each.count}`)
          .join('，'),
    },
    { title: '发送人', dataIndex: 'createdByName', width: 96, ellipsis: true },
    {
      title: '提交时间',
      width: 150,
      cell: ({ createdAt }) => formatMinute(createdAt),
    },
  ];
  const nothing = keyword ? '没有符合条件的记录，请换个关键词' : `还没有发送过${label}`;
  return (
    <Panel>
      <Flex gap={8} wrap justify="space-between" style={{ marginBottom: 12 }}>
        <SearchBox keyword={keyword} hint={`${titled}或完整的${address}`} onSearch={setKeyword} />
        {start}
      </Flex>
      <DataTable query={query} what="发送记录" empty={nothing} columns={columns} />
    </Panel>
  );
}
