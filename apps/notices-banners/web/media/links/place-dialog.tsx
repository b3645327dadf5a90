import type { RecordOf } from '@qmc/records/contract';
import { useCall, useFeedback, useTab } from '@qmc/shared/host';
import { DataTable, Dialog, LinkButton, Muted, SearchBox, useBusy, usePage } from '@qmc/ui';
import { Flex } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { friendLink } from '../../../contract';
import { friendLinkApi, linkPlacementApi } from '../../../contract';

const PAGE_SIZE = 8;

interface Props {
  platform: { id: string; name: string };
  placedIds: readonly string[];
  onClose: () => void;
}

/** Picks links from the library. They go to the end of the platform's row, in the order of ticking. */
export function PlaceDialog({ platform, placedIds, onClose }: Props): ReactNode {
  const call = useCall();
  const { open } = useTab();
  const { success } = useFeedback();
  const [keyword, setKeyword] = useState('');
  const [linkIds, setLinkIds] = useState<string[]>([]);
  const [busy, alone] = useBusy();

  const query = usePage(friendLinkApi.selectList, {
    keyword,
    size: PAGE_SIZE,
    filters: { status: 'enabled' },
  });

  async function place(): Promise<void> {
    const { count } = await call(linkPlacementApi.place, { platformId: platform.id, linkIds });
    success(`已向“${platform.name}”添加 ${count} 个链接`);
    onClose();
  }
  const nothing = keyword ? '没有匹配的链接' : '链接库里还没有启用的链接';
  return (
    <Dialog
      title={`向“${platform.name}”添加链接`}
      width={760}
      okText={linkIds.length > 0 ? `添加 ${linkIds.length} 个` : '添加'}
      okButtonProps={{ disabled: linkIds.length === 0 }}
      confirmLoading={busy}
      onOk={() => alone(place)}
      onCancel={onClose}
    >
      <Flex gap={12} wrap align="center" style={{ marginBottom: 12 }}>
        <SearchBox keyword={keyword} hint="名称、拼音、网址或分类" onSearch={setKeyword} />
        <Muted>添加后就会在网站上显示</Muted>
        <LinkButton
          style={{ marginInlineStart: 'auto' }}
          onClick={() => {
            onClose();
            open('/friendLink');
          }}
        >
          去链接库新增
        </LinkButton>
      </Flex>
      <DataTable<RecordOf<typeof friendLink>>
        query={query}
        what="链接库"
        empty={nothing}
        ticks={{
          ids: linkIds,
          onChange: setLinkIds,
          nameOf: ({ name }) => name,
          isDisabled: ({ id }) => placedIds.includes(id),
        }}
        columns={[
          { title: '网站名称', dataIndex: 'name', ellipsis: true },
          { title: '网址', dataIndex: 'url', ellipsis: true },
          { title: '分类', dataIndex: 'category', width: 110, ellipsis: true },
          {
            title: '本平台',
            width: 72,
            cell: ({ id }) => placedIds.includes(id) && <Muted>已添加</Muted>,
          },
        ]}
      />
    </Dialog>
  );
}
