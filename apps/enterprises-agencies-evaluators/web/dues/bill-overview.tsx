import { fieldFacts, FieldText, useActions } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import { DataTable, Facts, grid, RowActions, Section, Timeline, usePage } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import type { ReactNode } from 'react';
import { dues, duesApi, duesPayment, duesPaymentApi } from '../../contract';
import type { Bill, DuesPayment } from '../../contract';

const FIELDS = [
  ['kind', 56],
  ['paidOn', 104],
  ['amount', 110],
  ['receiptNumber', 150],
  ['status', 84],
] as const;

function Notices({
  id,
  operation,
}: {
  id: string;
  operation: NonNullable<typeof duesApi.timeline>;
}): ReactNode {
  const { data = [] } = useQuery(operation, { id });
  return (
    data.length > 0 && (
      <Section title={dues.timeline}>
        <Timeline
          items={data.map(({ label, tone, happenedOn, note }) => ({
            label,
            tone,
            aside: happenedOn,
            children: note,
          }))}
        />
      </Section>
    )
  );
}

export function BillOverview({ bill }: { bill: Bill }): ReactNode {
  const year = String(bill.year);
  const query = usePage(duesPaymentApi.selectList, {
    filters: { memberId: bill.memberId, year: { from: year, to: year } },
  });
  const actions = useActions(duesPaymentApi);
  const columns: Column<DuesPayment>[] = [
    ...FIELDS.map(([name, width]): Column<DuesPayment> => ({
      title: name === 'paidOn' ? '日期' : duesPayment.fields[name].label,
      width,
      align: name === 'amount' ? 'right' : undefined,
      cell: (entry) => <FieldText type={duesPayment} record={entry} name={name} />,
    })),
    {
      title: '说明',
      cell: ({ payer, remark, reversal }) =>
        [payer, remark, reversal && `冲销：${reversal}`].filter(Boolean).join('；'),
    },
    {
      title: '操作',
      width: 132,
      cell: (entry) => <RowActions of={`${entry.paidOn} ${entry.amount}`} actions={actions.of([entry])} />,
    },
  ];
  return (
    <>
      <div style={{ ...grid(300, 16, 'auto-fit'), alignItems: 'start', marginBottom: 16 }}>
        <Facts facts={fieldFacts(dues, bill, ['memberId', 'tier', 'branchId', 'remark'])} />
        <Facts facts={fieldFacts(dues, bill, ['amount', 'waived', 'paid', 'balance', 'dueOn'])} />
      </div>
      <Section title="收款和减免">
        <DataTable size="small" query={query} what="收款记录" columns={columns} empty="还没有收款或减免" />
      </Section>
      {duesApi.timeline && <Notices id={bill.id} operation={duesApi.timeline} />}
      {actions.element}
    </>
  );
}
