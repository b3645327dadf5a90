import { useQuery } from '@qmc/shared/host';
import {
  Dialog,
  FieldText,
  LoadFailed,
  Muted,
  RecordValue,
  RowActions,
  useActions,
  useRecordDelete,
} from '@qmc/ui';
import { Button, Table } from 'antd';
import type { TableColumnType } from 'antd';
import { useState } from 'react';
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

export function ObjectionsDialog({
  batch,
  onEdit,
  onClose,
}: {
  batch: Batch;
  onClose: () => void;
  onEdit: (record: Objection) => void;
}): ReactNode {
  const [page, setPage] = useState(0);
  const actions = useActions(objectionApi);
  const { remove } = useRecordDelete(objectionApi);
  const query = { filters: { batchId: batch.id }, page, size: PAGE_SIZE };
  const { data, current, error, refetch } = useQuery(objectionApi.selectList, query, { quiet: true });
  if (current && page > 0 && data?.content.length === 0) setPage(page - 1);
  const columns: TableColumnType<Objection>[] = [
    {
      title: '涉及企业',
      width: 200,
      render: (_, { labels, receivedOn }) => twoLines(labels.entryId, `${receivedOn} 收到`),
    },
    { title: '异议', render: (_, { subject, content }) => twoLines(subject, content) },
    {
      title: '异议人（不公开）',
      width: 150,
      render: (_, record) =>
        twoLines(
          record.objector,
          record.contact && <RecordValue api={objectionApi} record={record} name="contact" />,
        ),
    },
    {
      title: '处理',
      width: 200,
      render: (_, record) =>
        twoLines(
          <FieldText type={objection} record={record} name="status" />,
          record.settledOn && `${record.settledOn} ${String(record.settlement)}`,
        ),
    },
    {
      title: '操作',
      width: 150,
      render: (_, record) =>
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
    <Dialog
      title={`异议（${batch.name}）`}
      width={1040}
      onCancel={onClose}
      footer={<Button onClick={onClose}>关闭</Button>}
    >
      {error && <LoadFailed what="异议" cause={error.msg} onRetry={refetch} />}
      <Table
        rowKey="id"
        columns={columns}
        dataSource={data?.content}
        loading={!data && !error}
        scroll={{ x: 860 }}
        locale={{ emptyText: '没有异议。公示期间收到异议，请在名单中该企业的一行点击“登记异议”' }}
        pagination={{
          current: page + 1,
          pageSize: PAGE_SIZE,
          total: data?.totalElements,
          hideOnSinglePage: true,
          showSizeChanger: false,
          onChange: (chosen) => setPage(chosen - 1),
        }}
      />
      {actions.element}
    </Dialog>
  );
}
