import { fieldOf, MAX_PAGE_SIZE, valueOf } from '@qmc/contract';
import type { Field, FieldName, RecordOf, RecordType } from '@qmc/contract';
import { ConfigProvider, Table, theme } from 'antd';
import type { TableColumnType, TableProps } from 'antd';
import type { ReactNode } from 'react';
import { FieldLabels, FieldText } from '../page/field-text';
import type { RecordList } from './use-record-list';

// Wide enough that a value of fixed length never wraps. Other columns share what is left.
const WIDTHS: Partial<Record<Field['type'], number>> = {
  creditCode: 196,
  registrationNumber: 150,
  date: 104,
  landline: 130,
};
const LEAST_WIDTH = 200;
const ACTIONS_WIDTH = 96;

export interface RecordTableProps<T extends RecordType> {
  type: T;
  list: RecordList<T>;
  columns: readonly FieldName<T>[];
  widths?: Partial<Record<FieldName<T>, number>>;
  actions: (record: RecordOf<T>) => ReactNode;
  empty: ReactNode;
}

export function RecordTable<T extends RecordType>({
  type,
  list,
  columns,
  widths,
  actions,
  empty,
}: RecordTableProps<T>): ReactNode {
  const { state, data, loading, error, current } = list;
  const [sort] = state.sort;
  const { token } = theme.useToken();
  // The widths are for small cells, and large ones have more padding.
  const padding = ConfigProvider.useConfig().componentSize === 'large' ? 16 : 0;
  const widthOf = (name: FieldName<T>): number | undefined => {
    const width = widths?.[name] ?? WIDTHS[fieldOf(type, name).type];
    return width && width + padding;
  };

  const fieldColumns = columns.map((name): TableColumnType<RecordOf<T>> => {
    const field = fieldOf(type, name);
    return {
      key: name,
      title: field.label,
      width: widthOf(name),
      ellipsis: { showTitle: false },
      align: field.type === 'integer' ? 'right' : undefined,
      sorter: field.sortable,
      sortOrder: sort?.field === name ? `${sort.order}end` : null,
      render: (_value, record) => <FieldText field={field} value={valueOf(record, name)} />,
    };
  });

  const onChange: TableProps<RecordOf<T>>['onChange'] = (
    { current: page = 1, pageSize: size = state.size },
    _filters,
    sorter,
    { action },
  ) => {
    const { columnKey, order } = [sorter].flat()[0] ?? {};
    if (action === 'paginate') list.change({ size, page: size === state.size ? page - 1 : 0 });
    else
      list.change({
        sort: order ? [{ field: String(columnKey), order: order === 'ascend' ? 'asc' : 'desc' }] : [],
      });
  };

  // Rows that answer an earlier search would pass for the answer to this one.
  const rows = error && !current ? undefined : data;
  return (
    <FieldLabels fields={columns.map((name) => fieldOf(type, name))}>
      <Table
        rowKey="id"
        columns={[
          ...fieldColumns,
          {
            key: 'actions',
            title: '操作',
            width: ACTIONS_WIDTH + padding,
            fixed: 'end',
            render: (_value, record) => actions(record),
          },
        ]}
        dataSource={rows?.content}
        loading={{ spinning: loading && !current, delay: 150 }}
        scroll={{ x: columns.reduce((total, name) => total + (widthOf(name) ?? LEAST_WIDTH), ACTIONS_WIDTH) }}
        showSorterTooltip={false}
        locale={{ emptyText: loading || error ? <div style={{ height: 120 }} /> : empty }}
        pagination={{
          current: state.page + 1,
          pageSize: state.size,
          total: rows?.totalElements,
          showSizeChanger: true,
          pageSizeOptions: [10, 20, 50, 100, MAX_PAGE_SIZE],
          showTotal: (total) => `共 ${total} 条`,
          // Stays in view, as a page of rows is taller than a laptop's screen.
          style: {
            position: 'sticky',
            zIndex: 5,
            bottom: 0,
            margin: '0 0 -8px',
            padding: '8px 0',
            background: token.colorBgContainer,
          },
        }}
        onChange={onChange}
      />
    </FieldLabels>
  );
}
