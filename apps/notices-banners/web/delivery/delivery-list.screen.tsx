import { useQuery } from '@qmc/shared/host';
import { Muted, Panel, RowActions } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { deliveryApi } from '../../contract';
import type { Delivered, Delivery } from '../../contract';
import { NoticeState } from '../notices/notice-state';
import { WhileOutletOff } from '../sites/while-outlet-off';
import { periodOf, StateText } from '../notices/delivery-text';
import { useDeliveries } from './use-deliveries';

function Line({ delivery }: { delivery: Delivery }): ReactNode {
  const { platformName, columnName, pinned, state } = delivery;
  return (
    <Flex gap={12}>
      <span style={{ flex: '0 0 84px' }}>
        <StateText state={state} />
      </span>
      <span>
        {platformName} › {columnName}{' '}
        <Muted>{[pinned && '置顶', periodOf(delivery)].filter(Boolean).join('，')}</Muted>
      </span>
    </Flex>
  );
}

export default function DeliveryList(): ReactNode {
  const list = useDeliveries({});

  const { data: targets } = useQuery(deliveryApi.targets, {}, { quiet: true });
  const columns: Column<Delivered>[] = [
    { title: '状态', cell: ({ notice }) => <NoticeState record={notice} /> },
    {
      title: '投放的平台、栏目和日期',
      cell: ({ deliveries }) =>
        deliveries.length > 0 ? (
          deliveries.map((each) => <Line key={each.platformId} delivery={each} />)
        ) : (
          <Muted>还没有投放</Muted>
        ),
    },
    {
      title: '操作',
      cell: ({ notice }) => <RowActions of={notice.title} actions={list.arranging(notice)} />,
    },
  ];
  const pickers = (
    <>
      {list.picker('areaId', '区域', targets?.areas)}
      {list.picker('platformId', '平台', targets?.platforms)}
    </>
  );

  return (
    <>
      <WhileOutletOff />
      <Panel>{list.render(pickers, columns, '还没有通知，请先在“创建通知”里撰写')}</Panel>
    </>
  );
}
