import { permissionOf } from '@qmc/records/contract';
import type { RecordDialog } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { ChoiceButton, LoadFailed, Muted, Nothing, SearchBox, Waiting } from '@qmc/ui';
import { Button, Flex, Pagination } from 'antd';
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
      {!data && !error && <Waiting />}
      {data?.totalElements === 0 && <Nothing text="没有符合条件的字典" />}
      <Flex vertical gap={2} role="group" aria-label="字典">
        {data?.content.map(({ id, label, name }) => (
          <ChoiceButton key={id} chosen={id === chosen?.id} onClick={() => choose(id)}>
            <span>
              {label}
              <small style={{ display: 'block' }}>
                <Muted>{name}</Muted>
              </small>
            </span>
          </ChoiceButton>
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
