import { datedFileName, formatDate } from '@qmc/contract';
import { useDownload } from '@qmc/shared/host';
import { Changes, DataTable, Muted, useBusy } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { nameRows } from '../../contract';
import type { ImportSample, RejectionReason } from '../../contract';
import type { StepProps } from './step';

const ROW = { title: '行', dataIndex: 'row', width: 64 };
const OUTCOMES = { created: '新增', updated: '修改', unchanged: '无变化' } as const;

export function SomeRows<Row extends { row: number; title: string | null; count?: number }>({
  columns,
  rows,
  total,
}: {
  columns: Column<Row>[];
  rows: Row[];
  total: number;
}): ReactNode {
  const listed = rows.reduce((sum, { count = 1 }) => sum + count, 0);
  return (
    <DataTable
      empty={total > 0 ? '明细已过期' : '没有'}
      pageSize={10}
      pagination={{
        showTotal: () => (total > listed ? `共 ${total} 行，这里列出前 ${listed} 行` : `共 ${total} 行`),
      }}
      rowKey={({ row, title }) => `${row} ${String(title)}`}
      columns={columns}
      rows={rows}
    />
  );
}

/** The rows of an import by what becomes of them. It opens on what most needs a look. */
export function Outcomes({ type, current: { counts, samples, reasons, warnings } }: StepProps): ReactNode {
  const title = { title: type.fields[type.title]?.label, dataIndex: 'title', width: 220 };
  const ofReasons: Column<RejectionReason>[] = [
    { ...ROW, width: 84, cell: ({ row, count }) => (count > 1 ? <b>共 {count} 行</b> : row) },
    { ...title, cell: (each) => (each.count > 1 ? nameRows(each.rows, each.count) : each.title) },
    { title: '列', dataIndex: 'column', width: 130 },
    { title: '原因', dataIndex: 'message' },
  ];
  const columns: Column<ImportSample>[] = [
    ROW,
    title,
    {
      title: '内容',
      cell: ({ outcome, changes }) => (
        <Changes
          changes={outcome === 'created' ? changes.filter(({ field }) => field !== type.title) : changes}
          isNew={outcome === 'created'}
        />
      ),
    },
  ];
  const items = [
    ...(['created', 'updated', 'unchanged'] as const).map((key) => ({
      key,
      label: `${OUTCOMES[key]} ${counts[key]}`,
      children: (
        <SomeRows
          columns={columns}
          rows={samples.filter(({ outcome }) => outcome === key)}
          total={counts[key]}
        />
      ),
    })),
    {
      key: 'rejected',
      label: `不能导入 ${counts.rejected}`,
      children: <SomeRows columns={ofReasons} rows={reasons} total={counts.rejected} />,
    },
    {
      key: 'warnings',
      label: `提醒 ${warnings.length}`,
      disabled: warnings.length === 0,
      children: (
        <ul style={{ margin: 0, paddingInlineStart: 20, lineHeight: 2 }}>
          {warnings.map((warning, index) => (
            <li key={index}>{warning}</li>
          ))}
        </ul>
      ),
    },
  ];
  const first = (['rejected', 'updated', 'created', 'unchanged'] as const).find((key) => counts[key] > 0);
  return <Tabs items={items} defaultActiveKey={first ?? 'warnings'} />;
}

export function RejectedDownload({ type, api, current: { id, counts, expiresAt } }: StepProps): ReactNode {
  const download = useDownload();
  const [busy, alone] = useBusy();
  if (counts.rejected === 0 || !expiresAt) return null;
  const fileName = datedFileName(`未导入的${type.label}`, 'xlsx');
  return (
    <>
      <Button loading={busy} onClick={() => alone(() => download(api.rejectedRows, { id }, fileName))}>
        下载不能导入的行
      </Button>
      <Muted>改好后可直接再上传；保留到 {formatDate(expiresAt, 'MM-DD')}</Muted>
    </>
  );
}
