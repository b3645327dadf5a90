import { fieldOf, formatMinute, titleOf } from '@qmc/contract';
import type { RecordOf, RecordType } from '@qmc/contract';
import { Table } from 'antd';
import type { TableColumnType, TableProps } from 'antd';
import type { ReactNode } from 'react';
import { fieldColumns } from './field-columns';
import type { ColumnChoice } from './field-columns';
import { CUT, FITTED_TABLE } from './fitted-text';
import { pagingOf, STICKY_FOOT } from './paging';
import type { RecordList } from './use-record-list';
import type { Selection } from './use-selection';

const TICK_WIDTH = 32;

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
  const { state, data, loading, error, current } = list;
  const [sort] = state.sort;

  const columns: TableColumnType<RecordOf<T>>[] = [
    ...fieldColumns(choice).map((column): TableColumnType<RecordOf<T>> => {
      const name = String(column.key);
      return {
        ...column,
        sorter: fieldOf(type, name).sortable,
        sortOrder: sort?.field === name ? `${sort.order}end` : null,
      };
    }),
    ...moreColumns.map(({ title, maxWidth, render }) => ({
      key: title,
      title,
      render: (_value: unknown, record: RecordOf<T>) => (
        <div style={{ ...CUT, maxWidth }}>{render(record)}</div>
      ),
    })),
    {
      key: 'deleted',
      title: '删除时间和操作人',
      hidden: !state.bin,
      fixed: 'end',
      render: (_value, record) => `${formatMinute(record.updatedAt)} ${record.updatedByName ?? ''}`,
    },
    {
      key: 'actions',
      title: '操作',
      width: 1,
      fixed: 'end',
      render: (_value, record) => actions(record),
    },
  ];

  const onChange: TableProps<RecordOf<T>>['onChange'] = (_page, _filters, sorter, { action }) => {
    const { columnKey, order } = [sorter].flat()[0] ?? {};
    if (action === 'sort')
      list.change({
        sort: order ? [{ field: String(columnKey), order: order === 'ascend' ? 'asc' : 'desc' }] : [],
      });
  };

  // Rows that answer an earlier search would pass for the answer to this one.
  const rows = error && !current ? undefined : data;
  return (
    <Table
      {...FITTED_TABLE}
      rowKey="id"
      columns={columns}
      dataSource={rows?.content}
      rowSelection={{
        columnWidth: TICK_WIDTH,
        preserveSelectedRowKeys: true,
        selectedRowKeys: selection.records.map(({ id }) => id),
        onChange: (ids) => selection.select(ids.map(String)),
        getTitleCheckboxProps: () => ({ 'aria-label': '选择本页' }),
        getCheckboxProps: (record) => ({ 'aria-label': `选择 ${titleOf(type, record)}` }),
      }}
      loading={{ spinning: loading && !current, delay: 150 }}
      showSorterTooltip={false}
      locale={{ emptyText: loading || error ? <div style={{ height: 120 }} /> : empty }}
      pagination={{
        ...pagingOf(list),
        total: rows?.totalElements,
        showTotal: (total) => `共 ${total} 条`,
        style: STICKY_FOOT,
      }}
      onChange={onChange}
    />
  );
}
