import { useQuery, useTab } from '@qmc/shared/host';
import { CheckedItem, FormDialog, Muted, RowActions, useWrite } from '@qmc/ui';
import { Flex, Input } from 'antd';
import type { ReactNode } from 'react';
import { readListAddress, VIEW_NAME_FIELD, writeListAddress } from '../../contract';
import type { RecordType } from '../../contract';
import type { ToolProps } from './list-tool';

export function ViewsDialog<T extends RecordType>({ api, list, columns, onClose }: ToolProps<T>): ReactNode {
  const { search } = useTab();
  const { data: views = [] } = useQuery(api.selectViews, {});
  const { write } = useWrite();
  const losesSecret = writeListAddress(list.state) !== writeListAddress(readListAddress(api.type, search));
  return (
    <FormDialog<{ name: string }>
      title="保存视图"
      onClose={onClose}
      onSubmit={async ({ name }, call) => {
        // With its columns, so that it looks the same whichever the user chooses later.
        const view = { ...readListAddress(api.type, search), columns: [...columns.shown] };
        await call(api.saveView, { name, search: writeListAddress(view) });
        list.change(view);
        return `已保存视图“${name.trim()}”`;
      }}
    >
      <CheckedItem
        name="name"

        field={VIEW_NAME_FIELD}
        extra={`保存当前的筛选、排序和列，只有您自己看得到；同名的视图会被替换。${losesSecret ? '手机号和证件号码不会保存。' : ''}`}
      >
        <Input autoFocus placeholder="如：江苏的制造业" />
      </CheckedItem>
      {views.length > 0 && <Muted>已保存的视图</Muted>}
      {views.map(({ name }) => (
        <Flex key={name} justify="space-between" style={{ padding: '4px 0' }}>
          {name}
          <RowActions
            of={`视图 ${name}`}
            actions={[{ label: '删除', danger: true, run: () => write(api.deleteView, { name }) }]}
          />
        </Flex>
      ))}
    </FormDialog>
  );
}
