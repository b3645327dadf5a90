import type { Page, Sort } from '@qmc/contract';
import type { Query } from '@qmc/shared/host';
import { Table } from 'antd';
import type { TableColumnType, TableProps } from 'antd';
import type { ReactNode } from 'react';
import { LoadFailed } from '../page/load-failed';
import { Nothing } from '../page/nothing';
import type { Paging } from './use-page';

export interface Column<Row> extends TableColumnType<Row> {
  cell?: (row: Row, index: number) => ReactNode;
  /** Its place on a phone's card. Without one, it is a line under the column's title. */
  part?: 'title' | 'status' | 'amount' | 'actions';
  /** Leaves its line off a row's card. */
  isBlank?: (row: Row) => boolean;
}

/** A column of tick boxes. Rows stay ticked on other pages. */
interface Ticks<Row> {
  ids: readonly string[];
  onChange: (ids: string[], rows: Row[]) => void;
  nameOf: (row: Row) => string;
  isDisabled?: (row: Row) => boolean;
}

export interface DataTableProps<Row> extends Omit<
  TableProps<Row>,
  'columns' | 'dataSource' | 'loading' | 'locale'
> {
  columns: readonly Column<Row>[];
  /** The call behind the rows, whose loading and failure the table shows. One of `usePage` brings its pages too. */
  query?: Query<unknown> & Partial<Paging>;
  /** The content of the query's page, unless given. */
  rows?: readonly Row[];
  /** Names the rows in the messages about them. */
  what?: string;
  /** What to do about a table without rows. */
  empty?: ReactNode;
  /** Pages through rows that are all here. */
  pageSize?: number;
  ticks?: Ticks<Row> | false;
  /** Whether each row becomes a card on a phone. Those of a query do, unless they expand or have totals. */
  cards?: boolean;
  /** The list whose state holds the order. Columns with `sorter` are keyed by their field. */
  sortedBy?: { state: { sort: readonly Sort[] }; change: (change: { sort: Sort[] }) => void };
}

// Of a column without a width. Below the sum of the widths, the table scrolls sideways.
const LEAST_SHARE = 136;

const USUAL_PARTS = new Map<unknown, Column<object>['part']>([
  ['操作', 'actions'],
  ['详情', 'actions'],
  ['标题', 'title'],
  ['显示名称', 'title'],
  ['状态', 'status'],
]);

function selectionOf<Row>({
  ids,
  onChange,
  nameOf,
  isDisabled,
}: Ticks<Row>): TableProps<Row>['rowSelection'] {
  return {
    columnWidth: 32,
    preserveSelectedRowKeys: true,
    selectedRowKeys: [...ids],
    onChange: (keys, rows) => onChange(keys.map(String), rows),
    getTitleCheckboxProps: () => ({ 'aria-label': '选择本页' }),
    getCheckboxProps: (row) => ({ 'aria-label': `选择 ${nameOf(row)}`, disabled: isDisabled?.(row) }),
  };
}

/** Every table of the console, with its loading, empty and failed states and its pages. */
export function DataTable<Row extends object>({
  columns,
  query,
  rows,
  what = '记录',
  empty = `还没有${what}`,
  pageSize,
  ticks,
  sortedBy,
  pagination,
  cards,
  ...table
}: DataTableProps<Row>): ReactNode {
  const { data, current = true, loading = false, error, page = 0, size, setPage } = query ?? {};
  const answer = data as Partial<Page<Row>> | undefined;
  // Rows that answer an earlier search would pass for the answer to this one.
  const shown = error && !current ? undefined : (rows ?? answer?.content);
  const pages = setPage
    ? {
        current: page + 1,
        pageSize: size,
        total: answer?.totalElements,
        showTotal: (total: number) => `共 ${total} 条`,
        onChange: (to: number) => setPage(to - 1),
      }
    : pageSize && { pageSize, hideOnSinglePage: true };
  const leastWidth = columns.reduce(
    (sum, { hidden, width = LEAST_SHARE }) => sum + (hidden ? 0 : Number(width)),
    0,
  );
  const sort = sortedBy?.state.sort[0];
  const onChange: TableProps<Row>['onChange'] = (_page, _filters, sorter, { action }) => {
    const { columnKey, order } = [sorter].flat()[0] ?? {};
    const chosen: Sort = { field: String(columnKey), order: order === 'ascend' ? 'asc' : 'desc' };
    if (action === 'sort') sortedBy?.change({ sort: order ? [chosen] : [] });
  };
  return (
    <>
      {error && <LoadFailed what={what} cause={error.msg} onRetry={() => query?.refetch()} />}
      <Table<Row>
        rowKey="id"
        className={(cards ?? (query && !table.expandable && !table.summary)) ? 'phone-cards' : undefined}
        columns={columns.map(({ cell, part, isBlank, ...column }) => ({
          ...column,
          // The shell's style sheet makes the cards from these.
          onCell: (row: Row, index?: number) => ({
            ...column.onCell?.(row, index),
            'data-label': typeof column.title === 'string' ? column.title : undefined,
            'data-part': isBlank?.(row) ? 'blank' : (part ?? USUAL_PARTS.get(column.title)),
          }),
          ...(cell && { render: (_value: unknown, row: Row, index: number) => cell(row, index) }),
          ...(sortedBy && { sortOrder: sort && sort.field === column.key ? `${sort.order}end` : null }),
        }))}
        onChange={onChange}
        dataSource={shown}
        loading={{ spinning: loading && !current, delay: 150 }}
        locale={{
          emptyText: current && shown ? <Nothing text={empty} /> : <div style={{ height: 120 }} />,
        }}
        pagination={
          (pages ?? pagination) ? { showSizeChanger: false, ...(pages || {}), ...pagination } : false
        }
        rowSelection={ticks ? selectionOf(ticks) : undefined}
        showSorterTooltip={false}
        tableLayout="fixed"
        scroll={{ x: leastWidth }}
        {...table}
      />
    </>
  );
}
