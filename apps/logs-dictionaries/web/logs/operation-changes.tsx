import type { Change } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Changes, LoadFailed, Muted } from '@qmc/ui';
import { Alert, Pagination, Spin, Table } from 'antd';
import type { TableColumnType } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { listOperationSteps, STEPS_PAGE_SIZE } from '../../contract';
import type { OperationStep } from '../../contract';
import { Heading } from './entry-drawer';

const CELL = { onCell: () => ({ style: { verticalAlign: 'top', whiteSpace: 'pre-wrap' } }) };
const side = (text: string | null): ReactNode => text ?? <Muted>（空）</Muted>;

const OF_FIELDS: TableColumnType<Change>[] = [
  { ...CELL, title: '字段', dataIndex: 'label', width: 140 },
  { ...CELL, title: '变更前', dataIndex: 'before', render: side },
  { ...CELL, title: '变更后', dataIndex: 'after', render: side },
];

const OF_RECORDS: TableColumnType<OperationStep>[] = [
  { ...CELL, title: '记录', dataIndex: 'title', width: 180 },
  { ...CELL, title: '操作', dataIndex: 'actionLabel', width: 88 },
  { title: '内容', render: (_value, { changes, isNew }) => <Changes changes={changes} isNew={isNew} /> },
];

/** One record field by field, or an import record by record. An entry that changed no field shows nothing. */
export function OperationChanges({ id, recordId }: { id: string; recordId: string | null }): ReactNode {
  const [page, setPage] = useState(0);
  const { data, error, refetch } = useQuery(listOperationSteps, { id, page }, { quiet: true });
  const { content = [], totalElements = 0, withheld = 0 } = data ?? {};
  const single = content.find((step) => step.recordId === null || step.recordId === recordId);
  if (data && withheld === 0 && (single?.changes ?? content).length === 0) return null;
  return (
    <>
      <Heading>变更前后</Heading>
      {error && <LoadFailed what="变更内容" cause={error.msg} onRetry={refetch} />}
      {!data && !error && <Spin delay={150} />}
      {withheld > 0 && (
        <Alert
          type="info"
          showIcon
          title={`有 ${withheld} 条记录您无权查看，不显示其变更内容`}
          style={{ marginBottom: 8 }}
        />
      )}
      {single && (
        <Table
          rowKey="field"
          tableLayout="fixed"
          columns={OF_FIELDS}
          dataSource={single.changes}
          pagination={false}
        />
      )}
      {!single && content.length > 0 && (
        <>
          <Table
            rowKey="recordId"
            tableLayout="fixed"
            columns={OF_RECORDS}
            dataSource={content}
            pagination={false}
          />
          <Pagination
            align="end"
            style={{ marginTop: 8 }}
            showSizeChanger={false}
            current={page + 1}
            pageSize={STEPS_PAGE_SIZE}
            total={totalElements}
            showTotal={(total) => `共 ${total} 条记录`}
            onChange={(chosen) => setPage(chosen - 1)}
          />
        </>
      )}
    </>
  );
}
