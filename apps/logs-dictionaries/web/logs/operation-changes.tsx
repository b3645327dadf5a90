import type { Change } from '@qmc/contract';
import { Callout, Changes, DataTable, Muted, usePage } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import type { ReactNode } from 'react';
import { listOperationSteps, STEPS_PAGE_SIZE } from '../../contract';
import type { OperationStep } from '../../contract';
import { Heading } from './entry-drawer';

const CELL = { onCell: () => ({ style: { verticalAlign: 'top', whiteSpace: 'pre-wrap' } }) };
const side = (text: string | null): ReactNode => text ?? <Muted>（空）</Muted>;

const OF_FIELDS: Column<Change>[] = [
  { ...CELL, title: '字段', dataIndex: 'label', width: 140 },
  { ...CELL, title: '变更前', dataIndex: 'before', render: side },
  { ...CELL, title: '变更后', dataIndex: 'after', render: side },
];

const OF_RECORDS: Column<OperationStep>[] = [
  { ...CELL, title: '记录', dataIndex: 'title', width: 180 },
  { ...CELL, title: '操作', dataIndex: 'actionLabel', width: 88 },
  { title: '内容', cell: ({ changes, isNew }) => <Changes changes={changes} isNew={isNew} /> },
];

/** One record field by field, or an import record by record. An entry that changed no field shows nothing. */
export function OperationChanges({ id, recordId }: { id: string; recordId: string | null }): ReactNode {
  const query = usePage(listOperationSteps, { id }, STEPS_PAGE_SIZE);
  const { data } = query;
  const { content = [], withheld = 0 } = data ?? {};
  const single = content.find((step) => step.recordId === null || step.recordId === recordId);
  if (data && withheld === 0 && (single?.changes ?? content).length === 0) return null;
  return (
    <>
      <Heading>变更前后</Heading>

      {withheld > 0 && <Callout type="info">{`有 ${withheld} 条记录您无权查看，不显示其变更内容`}</Callout>}
      {single && <DataTable rowKey="field" columns={OF_FIELDS} rows={single.changes} />}
      {!single && (!data || content.length > 0) && (
        <DataTable
          query={query}
          what="变更内容"
          rowKey="recordId"

          columns={OF_RECORDS}
          rows={content}
        />
      )}
    </>
  );
}
