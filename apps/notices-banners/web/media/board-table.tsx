import { permissionOf } from '@qmc/records/contract';
import type { RecordOf, RecordType } from '@qmc/records/contract';
import { HistoryDialog, useRecordDelete } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { DataTable, RowActions, useRowDrag } from '@qmc/ui';
import type { Column, RowAction } from '@qmc/ui';
import { Button, Flex, Radio } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Board } from './use-board';

interface BarProps<T extends RecordType> {
  board: Board<T>;
  picker: ReactNode;
  addLabel: string;
  onAdd: () => void;
}

export function BoardBar<T extends RecordType>({ board, picker, addLabel, onAdd }: BarProps<T>): ReactNode {
  const { can } = useSession();
  const { type } = board.api;
  const views = [
    { value: false, label: '全部' },
    { value: true, label: '回收站' },
  ];
  const add = (): void => {
    board.showBin(false);
    onAdd();
  };
  return (
    <Flex gap={8} wrap style={{ marginBottom: 12 }}>
      {picker}
      {can(permissionOf(type, 'delete')) && (
        <Radio.Group
          optionType="button"
          aria-label="视图"
          options={views}
          value={board.bin}
          onChange={({ target }) => board.showBin(target.value === true)}
        />
      )}
      {can(permissionOf(type, 'add')) && (
        <Button type="primary" style={{ marginInlineStart: 'auto' }} onClick={add}>
          {addLabel}
        </Button>
      )}
    </Flex>
  );
}

interface Props<T extends RecordType> {
  board: Board<T>;
  columns: Column<RecordOf<T>>[];
  /** For those who may change the record: as words, and in its menu. */
  actions: (record: RecordOf<T>) => RowAction[];
  more?: (record: RecordOf<T>) => RowAction[];
  empty: string;
}

/** A table whose rows are dragged into order, or its recycle bin. */
export function BoardTable<T extends RecordType>({
  board,
  columns,
  actions,
  more,
  empty,
}: Props<T>): ReactNode {
  const { api, query, order, bin } = board;
  const drag = useRowDrag(order);
  const { remove, restore } = useRecordDelete(api);
  const [historyOf, setHistoryOf] = useState<RecordOf<T>>();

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
          { label: '变更历史', run: () => setHistoryOf(record) },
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
      <DataTable
        query={query}
        what={api.type.label}
        empty={bin ? '回收站是空的' : empty}
        rows={order.entries}
        columns={[
          {
            title: '顺序',
            width: 64,
            hidden: bin,
            cell: (record, index) => position(record, index),
          },
          ...columns,
          { title: '操作', width: 176, cell: (record) => rowActions(record) },
        ]}

        scroll={{ x: 980 }}
      />
      {drag.status}
      {historyOf && <HistoryDialog api={api} record={historyOf} onClose={() => setHistoryOf(undefined)} />}
    </>
  );
}
