import { offers } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import { LoadFailed, Muted, Nothing, Panel, RowActions, useWrite } from '@qmc/ui';
import type { Column, RowAction } from '@qmc/ui';
import { Tabs } from 'antd';
import type { ReactNode } from 'react';
import { deliveryApi, noticeApi } from '../../contract';
import type { Delivered, Delivery, Notice } from '../../contract';
import { periodOf, StateText } from '../notices/delivery-text';
import { WhileOutletOff } from '../sites/while-outlet-off';
import { useDeliveries } from './use-deliveries';

/** One platform's notices, in the order in which its visitors get them. */
export default function PlatformNotices(): ReactNode {
  const { write } = useWrite();

  const targets = useQuery(deliveryApi.targets, {}, { quiet: true });
  const platforms = targets.data?.platforms ?? [];
  const list = useDeliveries(platforms[0] ? { platformId: platforms[0].id } : null);
  const { platformId } = list.filters;

  const pin = ({ id }: Notice, { columnId, startsOn, endsOn, pinned }: Delivery): void => {
    const put = [{ columnId, startsOn, endsOn, pinned: !pinned }];
    write(noticeApi.actions.deliver, { id, put }, { done: pinned ? '已取消置顶' : '已置顶' });
  };
  const remove = ({ id, title }: Notice, { platformId, platformName }: Delivery): void => {
    const ask = { title: `把“${title}”移出${platformName}？`, content: '其他平台不受影响。', okText: '移出' };
    write(noticeApi.actions.deliver, { id, remove: [platformId] }, { ask: { ...ask, danger: true } });
  };
  const actionsOf = (record: Notice, here: Delivery): ReactNode => {
    const more: RowAction[] = [
      ...list.arranging(record),
      { label: '移出本平台', danger: true, run: () => remove(record, here) },
    ];
    const pinning = { label: here.pinned ? '取消置顶' : '置顶', run: () => pin(record, here) };
    return offers(record, 'deliver') && <RowActions of={record.title} actions={[pinning]} more={more} />;
  };
  const column = (title: string, cell: (here: Delivery, record: Notice) => ReactNode): Column<Delivered> => ({
    title,
    cell: ({ notice, deliveries }) => {
      const here = deliveries.find((each) => each.platformId === platformId);
      return here && cell(here, notice);
    },
  });
  const columns = [
    column('栏目', ({ columnName }) => columnName),
    column('展示状态', ({ state, pinned }) => (
      <>
        <StateText state={state} /> {pinned && <strong>置顶</strong>}
      </>
    )),
    column('发布时间', (_here, { publishedAt }) => publishedAt ?? <Muted>—</Muted>),
    column('展示日期', (here) => periodOf(here) || <Muted>长期</Muted>),
    column('分享页', ({ address }, { title }) =>
      address ? (
        <a href={address} target="_blank" rel="noreferrer" aria-label={`打开分享页 ${title}`}>
          打开
        </a>
      ) : (
        <Muted>—</Muted>
      ),
    ),
    column('操作', (here, record) => actionsOf(record, here)),
  ];

  if (targets.error) return <LoadFailed what="平台" cause={targets.error.msg} onRetry={targets.refetch} />;
  if (targets.data && platforms.length === 0) {
    return (
      <Panel>
        <Nothing text="还没有平台，请先在“平台信息”里添加" />
      </Panel>
    );
  }
  const picker = list.picker('columnId', '栏目', platforms.find(({ id }) => id === platformId)?.columns);
  const notices = list.render(picker, columns, '还没有通知投放到这个平台，请在“投放管理”里安排');
  return (
    <>
      <WhileOutletOff />
      <Panel>
        <Tabs
          activeKey={platformId}
          tabBarStyle={{ marginBottom: 12 }}
          items={platforms.map(({ id, name }) => ({
            key: id,
            label: name,
            children: id === platformId && notices,
          }))}
          onChange={(id) => list.change({ platformId: id, columnId: undefined })}
        />
      </Panel>
    </>
  );
}
