import { permissionOf } from '@qmc/records/contract';
import type { RecordDialog } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { LoadFailed, Nothing, SearchBox } from '@qmc/ui';
import { Button, Flex, Pagination, Spin, theme } from 'antd';
import type { ReactNode } from 'react';
import { dictionary } from '../../contract';
import type { DictionaryPage } from './use-dictionary-page';

export function DictionaryChooser({
  page,
  dialog,
}: {
  page: DictionaryPage;
  dialog: RecordDialog;
}): ReactNode {
  const { list, chosen, choose } = page;
  const { token } = theme.useToken();

  const mayAdd = useSession().can(permissionOf(dictionary, 'add'));
  const { data, state, error } = list;
  return (
    <>
      <Flex gap={8} style={{ marginBottom: 12 }}>
        <SearchBox
          keyword={state.keyword}
          hint="名称或编码"
          onSearch={(keyword) => list.change({ keyword })}
        />
        {mayAdd && <Button onClick={() => dialog.add()}>新增字典</Button>}
      </Flex>
      {error && <LoadFailed what="字典" cause={error.msg} onRetry={list.refetch} />}
      {!data && !error && <Spin style={{ display: 'block', margin: 24 }} />}
      {data?.totalElements === 0 && <Nothing text="没有符合条件的字典" />}
      <Flex vertical gap={2} role="group" aria-label="字典">
        {data?.content.map(({ id, label, name }) => (
          <Button
            key={id}
            type="text"
            aria-pressed={id === chosen?.id}
            onClick={() => choose(id)}
            style={{
              display: 'block',
              height: 'auto',
              padding: '6px 12px',
              textAlign: 'start',
              whiteSpace: 'normal',
              overflowWrap: 'anywhere',
              background: id === chosen?.id ? token.controlItemBgActive : undefined,
            }}
          >
            <div>{label}</div>
            <div style={{ color: token.colorTextDescription, fontSize: token.fontSizeSM }}>{name}</div>
          </Button>
        ))}
      </Flex>
      <Pagination
        simple
        hideOnSinglePage
        align="center"
        showSizeChanger={false}
        current={state.page + 1}
        pageSize={state.size}
        total={data?.totalElements}
        onChange={(page) => list.change({ page: page - 1 })}
      />
    </>
  );
}
