import { permissionOf } from '@qmc/records/contract';
import type { RecordOf, RecordType } from '@qmc/records/contract';
import { HistoryDialog, useRecordDelete } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { DataTable, RowActions, useDialog, useRowDrag } from '@qmc/ui';
import type { Column, RowAction } from '@qmc/ui';
import { Button, Flex, Radio } from 'antd';
import type { ReactNode } from 'react';
import type { Board } from './use-board';

const VIEWS = [
  { value: false, label: '全部' },
  { value: true, label: '回收站' },
];

interface Props<T extends RecordType> {
  board: Board<T>;
  picker: ReactNode;
  adding: RowAction;
  /** Stands between the buttons and the table. */
  preview?: ReactNode;
  columns: Column<RecordOf<T>>[];
  /** For those who may change the record: as words, and in its menu. */
  actions: (record: RecordOf<T>) => RowAction[];
  more?: (record: RecordOf<T>) => RowAction[];
  empty: string;
}

/** A table whose rows are dragged into order, or its recycle bin, below its buttons. */
export function BoardTable<T extends RecordType>(props: Props<T>): ReactNode {
  const { board, picker, adding, preview, columns, actions, more, empty } = props;
  const { api, query, order, bin } = board;
  const { can } = useSession();
  const drag = useRowDrag(order);
  const { remove, restore } = useRecordDelete(api);
  const history = useDialog(HistoryDialog);

  const add = (): void => {
    board.showBin(false);
    adding.run();
  };

  const rowActions = (record: RecordOf<T>): ReactNode => {
    const editable = !bin && record.allowed.update;
    const deletion = bin
      ? { label: '恢复', run: () => restore(record) }
      : { label: '删除', danger: true, run: () => remove(record) };
    return (
      <RowActions
        of={order.nameOf(record)}
        actions={[...(editable ? actions(record) : []), record.allowed.delete && deletion]}
        more={[
          ...((editable && more?.(record)) || []),
          { label: '变更历史', run: () => history.open({ api, record }) },
        ]}
      />
    );
  };
  const position = (record: RecordOf<T>, index: number): ReactNode => (
    <Flex align="center" gap={4}>
      {record.allowed.update && drag.handle(record)}
      {index + 1}
    </Flex>
  );
  return (
    <>
      <Flex gap={8} wrap style={{ marginBottom: 12 }}>
        {picker}
        {can(permissionOf(api.type, 'delete')) && (
          <Radio.Group
            optionType="button"
            aria-label="视图"
            options={VIEWS}
            value={bin}
            onChange={({ target }) => board.showBin(target.value === true)}
          />
        )}
        {can(permissionOf(api.type, 'add')) && (
          <Button type="primary" style={{ marginInlineStart: 'auto' }} onClick={add}>
            {adding.label}
          </Button>
        )}
      </Flex>
      {!bin && preview}
      <DataTable
        query={query}
        what={api.type.label}
        empty={bin ? '回收站是空的' : empty}
        rows={order.entries}
        columns={[
          { title: '顺序', width: 64, hidden: bin, cell: position },
          ...columns,
          { title: '操作', width: 176, cell: rowActions },
        ]}
      />
      {drag.status}
      {history.element}
    </>
  );
}
