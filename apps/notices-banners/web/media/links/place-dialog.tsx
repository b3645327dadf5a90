import { useCall, useFeedback, useQuery, useTab } from '@qmc/shared/host';
import { Dialog, LinkButton, LoadFailed, Muted, SearchBox, useBusy } from '@qmc/ui';
import { Empty, Flex, Table } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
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
  const [search, setSearch] = useState({ keyword: '', page: 0 });
  const [linkIds, setLinkIds] = useState<string[]>([]);
  const [busy, alone] = useBusy();
  const query = { ...search, size: PAGE_SIZE, filters: { status: 'enabled' } };
  const { data, current, error, refetch } = useQuery(friendLinkApi.selectList, query, { quiet: true });

  async function place(): Promise<void> {
    const { count } = await call(linkPlacementApi.place, { platformId: platform.id, linkIds });
    success(`已向“${platform.name}”添加 ${count} 个链接`);
    onClose();
  }
  const nothing = search.keyword ? '没有匹配的链接' : '链接库里还没有启用的链接';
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
        <SearchBox
          keyword={search.keyword}
          hint="名称、拼音、网址或分类"
          style={{ flex: '0 1 280px' }}
          onSearch={(keyword) => setSearch({ keyword, page: 0 })}
        />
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
      {error && <LoadFailed what="链接库" cause={error.msg} onRetry={refetch} />}
      <Table
        rowKey="id"
        dataSource={data?.content}
        loading={{ spinning: !current && !error, delay: 150 }}
        columns={[
          { title: '网站名称', dataIndex: 'name', ellipsis: true },
          { title: '网址', dataIndex: 'url', ellipsis: true },
          { title: '分类', dataIndex: 'category', width: 110, ellipsis: true },
          {
            title: '本平台',
            width: 72,
            render: (_value, { id }) => placedIds.includes(id) && <Muted>已添加</Muted>,
          },
        ]}
        rowSelection={{
          preserveSelectedRowKeys: true,
          selectedRowKeys: linkIds,
          onChange: (ids) => setLinkIds(ids.map(String)),
          getTitleCheckboxProps: () => ({ 'aria-label': '选择本页' }),
          getCheckboxProps: ({ id, name }) => ({
            'aria-label': `选择 ${name}`,
            disabled: placedIds.includes(id),
          }),
        }}
        locale={{
          emptyText: current ? <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={nothing} /> : ' ',
        }}
        pagination={{
          current: search.page + 1,
          pageSize: PAGE_SIZE,
          total: data?.totalElements,
          hideOnSinglePage: true,
          showSizeChanger: false,
          onChange: (page) => setSearch({ ...search, page: page - 1 }),
        }}
      />
    </Dialog>
  );
}
