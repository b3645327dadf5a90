import { fieldOf, formatMinute, titleOf } from '@qmc/contract';
import type { RecordOf, RecordType } from '@qmc/contract';
import { ConfigProvider, Table } from 'antd';
import type { TableColumnType, TableProps } from 'antd';
import type { ReactNode } from 'react';
import { fieldColumns } from './field-columns';
import type { ColumnChoice } from './field-columns';
import { pagingOf, STICKY_FOOT } from './paging';
import type { RecordList } from './use-record-list';
import type { Selection } from './use-selection';

const TICK_WIDTH = 32;
const DELETED_WIDTH = 210;

interface Props<T extends RecordType> extends ColumnChoice<RecordOf<T>> {
  list: RecordList<T>;
  selection: Selection<RecordOf<T>>;
  actions: (record: RecordOf<T>) => ReactNode;
  actionsWidth: number;
  moreColumns?: readonly (TableColumnType<RecordOf<T>> & { width: number })[];
  empty: ReactNode;
}

export function RecordTable<T extends RecordType>({
  list,
  selection,
  actions,
  actionsWidth,
  moreColumns = [],
  empty,
  ...choice
}: Props<T>): ReactNode {
  const { type } = choice.api;
  const { state, data, loading, error, current } = list;
  const [sort] = state.sort;
  // The widths are for small cells, and large ones have more padding.
  const padding = ConfigProvider.useConfig().componentSize === 'large' ? 16 : 0;
  const fields = fieldColumns(choice, padding);
  const leastWidth = moreColumns.reduce((total, { width }) => total + width, fields.leastWidth);

  const columns: TableColumnType<RecordOf<T>>[] = [
    ...fields.columns.map((column): TableColumnType<RecordOf<T>> => {
      const name = String(column.key);
      return {
        ...column,
        sorter: fieldOf(type, name).sortable,
        sortOrder: sort?.field === name ? `${sort.order}end` : null,
      };
    }),
    ...moreColumns,
    {
      key: 'deleted',
      title: '删除时间和操作人',
      hidden: !state.bin,
      width: DELETED_WIDTH,
      ellipsis: true,
      fixed: 'end',
      render: (_value, record) => `${formatMinute(record.updatedAt)} ${record.updatedByName ?? ''}`,
    },
    {
      key: 'actions',
      title: '操作',
      width: actionsWidth + padding,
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
      rowKey="id"
      columns={columns}
      dataSource={rows?.content}
      rowSelection={{
        columnWidth: TICK_WIDTH + padding,
        preserveSelectedRowKeys: true,
        selectedRowKeys: selection.records.map(({ id }) => id),
        onChange: (ids) => selection.select(ids.map(String)),
        getTitleCheckboxProps: () => ({ 'aria-label': '选择本页' }),
        getCheckboxProps: (record) => ({ 'aria-label': `选择 ${titleOf(type, record)}` }),
      }}
      loading={{ spinning: loading && !current, delay: 150 }}
      scroll={{ x: leastWidth + TICK_WIDTH + actionsWidth + (state.bin ? DELETED_WIDTH : 0) }}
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
