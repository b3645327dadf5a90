import { formatDate } from '@qmc/contract';
import { DataTable, Muted, RowActions, SearchBox, Status, usePage, useWrite } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Flex, Radio } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { CHANNELS, countsOf, RECIPIENT_OUTCOMES, smsApi } from '../../../contract';
import type { ChannelName, DispatchRecipient, DispatchSummary, RecipientOutcome } from '../../../contract';
import { CHANNEL_APIS } from '../channel-api';

export function RecipientTable({
  channel,
  dispatch,
}: {
  channel: ChannelName;
  dispatch: DispatchSummary;
}): ReactNode {
  const { id } = dispatch;
  const [search, setSearch] = useState<{ keyword: string; outcome?: RecipientOutcome }>({
    keyword: '',
  });
  const query = usePage(CHANNEL_APIS[channel].selectRecipients, { id, ...search });

  const { write } = useWrite();
  const ask = (position: number): void =>
    write(smsApi.checkReceipt, { id, position }, { done: ({ message }) => message });

  const { address } = CHANNELS[channel];
  const columns: Column<DispatchRecipient>[] = [
    { title: '名称', width: 220, ellipsis: true, cell: ({ name }) => name ?? <Muted>—</Muted> },
    { title: address, dataIndex: 'address', width: channel === 'mail' ? 230 : 130, ellipsis: true },
    {
      title: '结果',
      width: 104,
      cell: ({ outcome }) => <Status of={RECIPIENT_OUTCOMES} value={outcome} />,
    },
    { title: '说明', dataIndex: 'detail', onCell: () => ({ style: { overflowWrap: 'anywhere' } }) },
    { title: '发出时间', width: 130, cell: ({ at }) => formatDate(at, 'MM-DD HH:mm:ss') },
    {
      title: '操作',
      width: 88,
      hidden: channel !== 'sms' || !dispatch.controllable,
      cell: ({ address, outcome, position }) =>
        ['accepted', 'unknown'].includes(outcome) && (
          <RowActions of={address} actions={[{ label: '查询回执', run: () => ask(position) }]} />
        ),
    },
  ];
  const outcomes = countsOf(dispatch.counts).map(({ outcome, label, count }) => ({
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
            setSearch({ ...search, outcome: (target.value as RecipientOutcome | '') || undefined })
          }
        />
        <SearchBox
          keyword={search.keyword}
          hint={`名称或完整的${address}`}
          onSearch={(keyword) => setSearch({ ...search, keyword })}
          style={{ width: 240 }}
        />
      </Flex>
      <DataTable
        query={query}
        what="收件人"
        empty="没有符合条件的收件人"
        rowKey="position"
        columns={columns}
      />
    </>
  );
}
