import { formatInstant, MAX_LOG_ROWS } from '@qmc/contract';
import type { RecordType } from '@qmc/records/contract';
import { FieldText } from '@qmc/records/web';
import { DataTable, Muted, pagingOf, STICKY_FOOT } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { ConfigProvider, Flex, Pagination } from 'antd';
import type { ReactNode } from 'react';
import type { LogEntry } from '../../contract';
import type { LogList } from './use-log-list';

/** A column without a width takes what is left. One with `sorter` is keyed by what it sorts by. */
export type LogColumn<Row> = Column<Row> & { width?: number };

export function textColumn<Row>(
  title: string,
  width: number | undefined,
  text: (row: NoInfer<Row>) => string | null,
): LogColumn<Row> {
  return {
    title,
    width,
    cell: (row) => {
      const shown = text(row);
      return shown ? <span title={shown}>{shown}</span> : <Muted>—</Muted>;
    },
  };
}

export function timeColumn<Row extends LogEntry>(title = '时间', key = 'createdAt'): LogColumn<Row> {
  return { ...textColumn<Row>(title, 160, ({ createdAt }) => formatInstant(createdAt)), key, sorter: true };
}

export function outcomeColumn<Row extends object>(type: RecordType): LogColumn<Row> {
  return {
    title: '结果',
    width: 80,
    cell: (row) => <FieldText type={type} record={row} name="outcome" />,
  };
}

interface Props<Row> {
  list: LogList<Row>;
  columns: LogColumn<Row>[];
  /** Counts what the rows are: 条 or 类. */
  unit: string;
  /** The log's name. */
  what: string;
  /** Beside the pages. */
  note: ReactNode;
}

export function LogTable<Row extends LogEntry>({ list, columns, unit, what, note }: Props<Row>): ReactNode {
  const { data, error, current } = list;

  // The widths are for small cells, and large ones have more padding.
  const padding = ConfigProvider.useConfig().componentSize === 'large' ? 16 : 0;
  // Rows that answer an earlier search would pass for the answer to this one.
  const rows = error && !current ? undefined : data;
  const total = rows?.totalElements ?? 0;
  return (
    <>
      <DataTable
        query={list}
        what={what}
        empty={list.narrowed ? `没有符合条件的${what}，请换个关键词或重置筛选` : undefined}
        columns={columns.map((column) => ({
          ...column,
          width: column.width && column.width + padding,
          ellipsis: { showTitle: false },
        }))}

        sortedBy={list}
      />
      <Flex wrap gap={8} align="center" justify="space-between" style={STICKY_FOOT}>
        <span>{note}</span>
        {total > 0 && (
          <Pagination
            {...pagingOf(list)}
            showLessItems
            style={{ flexWrap: 'wrap' }}
            total={Math.min(total, MAX_LOG_ROWS)}
            showTotal={() => (total > MAX_LOG_ROWS ? `超过 ${MAX_LOG_ROWS} ${unit}` : `共 ${total} ${unit}`)}
          />
        )}
      </Flex>
    </>
  );
}
