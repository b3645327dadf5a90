import { formatMinute } from '@qmc/contract';
import { CUT, DataTable, FITTED_TABLE, pagingOf, STICKY_FOOT } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import type { ReactNode } from 'react';
import { fieldOf, titleOf } from '../../contract';
import type { RecordOf, RecordType } from '../../contract';
import type { RecordList } from '../list-state/use-record-list';
import type { Selection } from '../list-state/use-selection';
import { fieldColumns } from '../values/field-columns';
import type { ColumnChoice } from '../values/field-columns';

export interface MoreColumn<Row> {
  title: string;
  /** What is wider is cut. */
  maxWidth?: number;
  render: (record: Row) => ReactNode;
}

interface Props<T extends RecordType> extends ColumnChoice<RecordOf<T>> {
  list: RecordList<T>;
  selection: Selection<RecordOf<T>>;
  actions: (record: RecordOf<T>) => ReactNode;
  moreColumns?: readonly MoreColumn<RecordOf<T>>[];
  empty: ReactNode;
}

export function RecordTable<T extends RecordType>({
  list,
  selection,
  actions,
  moreColumns = [],
  empty,
  ...choice
}: Props<T>): ReactNode {
  const { type } = choice.api;
  const { state, data } = list;

  const columns: Column<RecordOf<T>>[] = [
    ...fieldColumns(choice).map((column) => ({
      ...column,
      sorter: fieldOf(type, String(column.key)).sortable,
    })),
    ...moreColumns.map(({ title, maxWidth, render }) => ({
      key: title,
      title,
      isBlank: (record: RecordOf<T>) => !render(record),
      cell: (record: RecordOf<T>) => <div style={{ ...CUT, maxWidth }}>{render(record)}</div>,
    })),
    {
      key: 'deleted',
      title: '删除时间和操作人',
      hidden: !state.bin,
      fixed: 'end',
      cell: (record) => `${formatMinute(record.updatedAt)} ${record.updatedByName ?? ''}`,
    },
    {
      key: 'actions',
      title: '操作',
      width: 1,
      fixed: 'end',
      cell: (record) => actions(record),
    },
  ];

  return (
    <DataTable
      query={list}
      what={`${type.label}列表`}
      empty={empty}
      ticks={{
        ids: selection.records.map(({ id }) => id),
        onChange: selection.select,
        nameOf: (record) => titleOf(type, record),
      }}
      pagination={{
        ...pagingOf(list),
        total: data?.totalElements,
        showTotal: (total) => `共 ${total} 条`,
        style: STICKY_FOOT,
      }}
      {...FITTED_TABLE}
      columns={columns}
      sortedBy={list}
    />
  );
}
