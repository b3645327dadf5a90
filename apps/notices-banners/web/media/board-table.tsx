import { permissionOf } from '@qmc/contract';
import type { RecordOf, RecordType } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { HistoryDialog, LoadFailed, RowActions, useRecordDelete, useRowDrag } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import { Button, Empty, Flex, Radio, Table } from 'antd';
import type { TableColumnType } from 'antd';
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
  columns: TableColumnType<RecordOf<T>>[];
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
      {query.error && <LoadFailed what={api.type.label} cause={query.error.msg} onRetry={query.refetch} />}
      <Table
        rowKey="id"
        columns={[
          {
            title: '顺序',
            width: 64,
            hidden: bin,
            render: (_value, record, index) => position(record, index),
          },
          ...columns,
          { title: '操作', width: 176, render: (_value, record) => rowActions(record) },
        ]}
        dataSource={order.entries}
        onRow={drag.row}
        pagination={false}
        scroll={{ x: 980 }}
        loading={{ spinning: query.loading && !query.current, delay: 150 }}
        locale={{
          emptyText: query.current ? (
            <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={bin ? '回收站是空的' : empty} />
          ) : (
            <div style={{ height: 120 }} />
          ),
        }}
      />
      {drag.status}
      {historyOf && <HistoryDialog api={api} record={historyOf} onClose={() => setHistoryOf(undefined)} />}
    </>
  );
}
