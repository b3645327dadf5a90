import type { RecordOf } from '@qmc/records/contract';
import { FieldText, useActions, useRecordDialog, useShownFiles } from '@qmc/records/web';
import { Muted, Thumbnail, useDialog } from '@qmc/ui';
import type { Column, RowAction } from '@qmc/ui';
import type { ReactNode } from 'react';
import { banner, bannerApi } from '../../../contract';
import type { BannerPlace } from '../../../contract';
import { BoardTable } from '../board-table';
import type { ChosenPlatform } from '../on-platform';
import { ShowingPeriod, ShowingStatus } from '../showing-status';
import { useBoard } from '../use-board';
import { CarouselPreview } from './carousel-preview';
import { PictureDialog } from './picture-dialog';
import { USUAL_ASPECT } from './shapes';

type Banner = RecordOf<typeof banner>;

const FORM = [{ fields: ['title', 'url', 'startsOn', 'endsOn'] }];
const THUMBNAIL_HEIGHT = 44;
export function BannerBoard({ platform, picker, place }: ChosenPlatform & { place: BannerPlace }): ReactNode {
  const actions = useActions(bannerApi);
  const where = { platformId: platform.id, place };
  const within = `${platform.name} · ${banner.fields.place.options[place]}`;
  const board = useBoard(bannerApi, where, ({ title }) => title);
  const fileOf = useShownFiles(bannerApi, board.order.entries);
  const picture = useDialog(PictureDialog);
  const dialog = useRecordDialog(bannerApi, FORM, (added) => picture.open({ record: added as Banner }));

  const nextSteps = (record: Banner): RowAction[] =>
    record.fileName ? actions.of([record]) : [{ label: '上传', run: () => picture.open({ record }) }];

  const width = Math.round(THUMBNAIL_HEIGHT * USUAL_ASPECT[place]);
  const columns: Column<Banner>[] = [
    {
      title: '图片',
      width: width + 20,
      hidden: board.bin,
      onCell: () => ({ style: { paddingBlock: 4 } }),
      cell: (record) => (
        <Thumbnail address={fileOf(record)?.address} width={width} height={THUMBNAIL_HEIGHT}>
          {!record.fileName && '没有图片'}
        </Thumbnail>
      ),
    },
    { title: '标题', dataIndex: 'title', ellipsis: true },
    {
      title: '链接',
      ellipsis: true,
      cell: (record) => <FieldText type={banner} record={record} name="url" />,
    },
    { title: '展示日期', width: 196, cell: (record) => <ShowingPeriod record={record} /> },
    {
      title: '状态',
      width: 96,
      cell: (record) => (board.bin ? <Muted>已删除</Muted> : <ShowingStatus record={record} />),
    },
  ];

  const slides = board.order.entries.flatMap((record) => {
    const address = fileOf(record)?.address;
    return address ? { ...record, address } : [];
  });
  return (
    <>
      {dialog.element}
      {actions.element}
      <BoardTable
        board={board}
        picker={picker}
        adding={{ label: '新增轮播图', run: () => dialog.add(where, within) }}
        preview={<CarouselPreview slides={slides} aspect={USUAL_ASPECT[place]} />}
        columns={columns}
        actions={(record) => [
          ...nextSteps(record),
          { label: '编辑', run: () => dialog.edit(record, within) },
        ]}
        more={(record) =>
          record.fileName ? [{ label: '更换图片', run: () => picture.open({ record }) }] : []
        }
        empty="这里还没有轮播图：新增一条，上传图片，再发布"
      />
      {picture.element}
    </>
  );
}
