import { groupYuan, readField } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { useQuery, useTab } from '@qmc/shared/host';
import { CheckedItem, DataTable, DateInput, FormDialog, LinkButton, Toned } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { billYear, dues, DUES_PAGES, duesYear, previewBills } from '../../contract';

type Row = OutputOf<typeof previewBills>['rows'][number];

const COLUMNS: Column<Row>[] = [
  { title: '会员', dataIndex: 'name', ellipsis: true },
  { title: '会员级别', dataIndex: 'tier', width: 110 },
  {
    title: '金额',
    width: 110,
    align: 'right',
    cell: ({ amount }) => (amount ? groupYuan(amount) : '不开单'),
  },
  {
    title: '说明',
    width: 210,
    cell: ({ amount, note }) => (amount ? note : <Toned tone="warning">{note}</Toned>),
  },
];

/** Gives the year that it has billed. */
export function BillingDialog({
  year: first,
  onClose,
}: {
  year: number;
  onClose: (year?: number) => void;
}): ReactNode {
  const { open } = useTab();
  const [form] = Form.useForm<{ year: string; dueOn?: string }>();
  const typed = readField(duesYear, Form.useWatch<string | undefined>('year', form) ?? first);
  const year = Number(typed.value ?? first);
  const query = useQuery(previewBills, { year }, { quiet: true });
  const preview = query.current && !typed.problem ? query.data : undefined;
  const count = preview?.rows.filter(({ amount }) => amount).length ?? 0;
  const left = (preview?.rows.length ?? 0) - count;
  return (
    <FormDialog
      title="开出年度账单"
      okText={`开出 ${count} 笔账单`}
      width={780}
      twoColumns
      form={form}
      disabled={count === 0}
      edited={false}
      initialValues={{ year: String(first) }}
      aside={<LinkButton onClick={() => open(DUES_PAGES.rates)}>设置会费标准</LinkButton>}
      onSubmit={async ({ dueOn }, call) =>
        `已开出 ${year} 年的 ${(await call(billYear, { year, dueOn })).count} 笔账单`
      }
      onDone={() => onClose(year)}
      onClose={() => onClose()}
    >
      <CheckedItem name="year" field={duesYear}>
        <Input inputMode="numeric" />
      </CheckedItem>
      <CheckedItem name="dueOn" field={dues.fields.dueOn}>
        <DateInput placeholder={preview && `留空则为 ${preview.dueOn}`} />
      </CheckedItem>
      <div style={{ gridColumn: '1 / -1', minHeight: 340 }}>
        <p role="status">
          {preview &&
            `将开出 ${count} 笔，合计 ${groupYuan(preview.total)} 元。已有的 ${preview.billed} 笔不变。`}
          {left > 0 && `另有 ${left} 个会员开不了单，处理后可以再开一次。`}
        </p>
        <DataTable
          size="small"
          query={query}
          what="预览"
          pageSize={6}
          columns={COLUMNS}
          rows={preview?.rows ?? []}
          empty="没有需要开单的会员"
        />
      </div>
    </FormDialog>
  );
}
