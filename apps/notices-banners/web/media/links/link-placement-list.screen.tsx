import type { RecordOf } from '@qmc/records/contract';
import { FieldText, fileAddress, useRecordDialog } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import { Muted, Thumbnail, Toned } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { friendLink, friendLinkApi, linkPlacementApi } from '../../../contract';
import type { linkPlacement, PlacedLink } from '../../../contract';
import { BoardTable } from '../board-table';
import { OnPlatform } from '../on-platform';
import type { ChosenPlatform } from '../on-platform';
import { ShowingPeriod, ShowingStatus } from '../showing-status';
import { useBoard } from '../use-board';
import { PlaceDialog } from './place-dialog';

type Placement = RecordOf<typeof linkPlacement>;

const FORM = [{ fields: ['alias', 'startsOn', 'endsOn'] }];

function shownName({ alias, labels, name }: Placement): string {
  return alias ?? labels.linkId ?? name ?? '';
}

function LinkBoard({ platform, picker }: ChosenPlatform): ReactNode {
  const where = { platformId: platform.id };
  const board = useBoard(linkPlacementApi, where, shownName);
  const { data: links = [] } = useQuery(linkPlacementApi.selectLinks, where);
  const dialog = useRecordDialog(linkPlacementApi, FORM);
  const [placing, setPlacing] = useState(false);
  const placedIds = board.order.entries.map(({ linkId }) => linkId);

  const linkOf = ({ linkId }: Placement): PlacedLink | undefined => links.find(({ id }) => id === linkId);
  const ofLink = (name: 'url' | 'category'): Column<Placement> => ({
    title: friendLink.fields[name].label,
    ellipsis: true,
    cell: (record) => <FieldText type={friendLink} record={linkOf(record) ?? {}} name={name} />,
  });
  const status = (record: Placement): ReactNode => {
    if (board.bin) return <Muted>已删除</Muted>;
    return linkOf(record)?.status === 'disabled' ? (
      <Toned tone="default">库中已停用</Toned>
    ) : (
      <ShowingStatus record={record} />
    );
  };
  const columns: Column<Placement>[] = [
    {
      title: '标志',
      width: 100,
      hidden: !links.some(({ logoId }) => logoId),
      onCell: () => ({ style: { paddingBlock: 4 } }),
      cell: (record) => {
        const logoId = linkOf(record)?.logoId;
        return logoId && <Thumbnail address={fileAddress(friendLinkApi, logoId)} width={80} height={30} />;
      },
    },
    { title: '显示名称', ellipsis: true, cell: shownName },
    ofLink('url'),
    { ...ofLink('category'), width: 110 },
    { title: '展示日期', width: 196, cell: (record) => <ShowingPeriod record={record} /> },
    { title: '状态', width: 110, cell: status },
  ];
  return (
    <>
      {dialog.element}
      <BoardTable
        board={board}
        picker={picker}
        adding={{ label: '从链接库添加', run: () => setPlacing(true) }}
        columns={columns}
        actions={(record) => [{ label: '编辑', run: () => dialog.edit(record, shownName(record)) }]}
        empty="这个平台还没有友情链接，可以从链接库添加"
      />
      {placing && <PlaceDialog platform={platform} placedIds={placedIds} onClose={() => setPlacing(false)} />}
    </>
  );
}

export default function LinkPlacementList(): ReactNode {
  return <OnPlatform>{(chosen) => <LinkBoard {...chosen} />}</OnPlatform>;
}
