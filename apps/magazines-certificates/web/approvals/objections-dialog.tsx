import { FieldText, RecordValue, useActions, useRecordDelete } from '@qmc/records/web';
import { DataTable, Dialog, Muted, RowActions, usePage } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import type { ReactNode } from 'react';
import { objection, objectionApi } from '../../contract';
import type { Batch, Objection } from '../../contract';

const PAGE_SIZE = 10;

function twoLines(first: ReactNode, second: ReactNode): ReactNode {
  return (
    <div style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      <div>{first}</div>
      <Muted>{second}</Muted>
    </div>
  );
}

interface Props {
  batch: Batch;
  onClose: () => void;
  onEdit: (record: Objection) => void;
}

export function ObjectionsDialog({ batch, onEdit, onClose }: Props): ReactNode {
  const actions = useActions(objectionApi);
  const { remove } = useRecordDelete(objectionApi);

  const query = usePage(objectionApi.selectList, { filters: { batchId: batch.id }, size: PAGE_SIZE });

  const columns: Column<Objection>[] = [
    {
      title: '涉及企业',
      width: 200,
      cell: ({ labels, receivedOn }) => twoLines(labels.entryId, `${receivedOn} 收到`),
    },
    { title: '异议', cell: ({ subject, content }) => twoLines(subject, content) },
    {
      title: '异议人（不公开）',
      width: 150,
      cell: (record) =>
        twoLines(
          record.objector,
          record.contact && <RecordValue api={objectionApi} record={record} name="contact" />,
        ),
    },
    {
      title: '处理',
      width: 200,
      cell: (record) =>
        twoLines(
          <FieldText type={objection} record={record} name="status" />,
          record.settledOn && `${record.settledOn} ${String(record.settlement)}`,
        ),
    },
    {
      title: '操作',
      width: 150,
      cell: (record) =>
        record.allowed.update && (
          <RowActions
            of={record.subject}
            actions={actions.of([record]).map((each) => ({ ...each, label: each.label.replace('认定', '') }))}
            more={[
              { label: '编辑', run: () => onEdit(record) },
              ...(record.allowed.delete ? [{ label: '删除', danger: true, run: () => remove(record) }] : []),
            ]}
          />
        ),
    },
  ];
  return (
    <Dialog title={`异议（${batch.name}）`} width={1040} onCancel={onClose}>
      <DataTable
        query={query}
        what="异议"
        empty="没有异议。公示期间收到异议，请在名单中该企业的一行点击“登记异议”"
        columns={columns}
      />
      {actions.element}
    </Dialog>
  );
}
