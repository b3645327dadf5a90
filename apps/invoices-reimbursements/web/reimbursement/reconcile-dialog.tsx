import { formatMinute, readField, today } from '@qmc/contract';
import { Callout, DataTable, DateInput, FITTED_TABLE, FormDialog, usePage } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Checkbox, Form } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { PAYMENT_FIELDS, reconcilePayments, reimbursementApi } from '../../contract';
import type { Reimbursement } from '../../contract';
import { yuan } from '../amounts';

const PAGE_SIZE = 10;
const PAID_ON = { ...PAYMENT_FIELDS.paidOn, required: true } as const;

export function ReconcileDialog({
  hold: { since },
  onClose,
}: {
  hold: { since: string };
  onClose: () => void;
}): ReactNode {
  const query = usePage(reimbursementApi.selectList, { filters: { status: 'approved' }, size: PAGE_SIZE });
  const { data } = query;
  const [ticked, setTicked] = useState<Reimbursement[]>([]);
  const [days, setDays] = useState<Partial<Record<string, string>>>({});
  const [problem, setProblem] = useState<string>();
  const dayOf = ({ id, listedOn }: Reimbursement): string => days[id] ?? listedOn ?? today(new Date(since));

  const columns: Column<Reimbursement>[] = [
    { title: '报销单号', dataIndex: 'number' },
    { title: '收款户名', dataIndex: 'payeeName' },
    { title: '应付金额', align: 'right', cell: ({ payable }) => yuan(payable) },
    {
      title: '银行付款日期',
      width: 160,
      cell: (form) =>
        ticked.some(({ id }) => id === form.id) && (
          <DateInput
            notFuture
            aria-label={`${String(form.number)} 的付款日期`}
            value={dayOf(form)}
            onChange={(day) => setDays({ ...days, [form.id]: day })}
          />
        ),
    },
  ];
  return (
    <FormDialog
      title="恢复后核对付款"
      okText={ticked.length > 0 ? `记 ${ticked.length} 张为已付款，完成核对` : '都没有付过，完成核对'}
      width={680}
      disabled={!data}
      onClose={onClose}
      onSubmit={async (_values, call) => {
        const read = ticked.map((form) => ({ form, ...readField(PAID_ON, dayOf(form)) }));
        const faulty = read.find((each) => each.problem);
        setProblem(faulty && `${String(faulty.form.number)}：${String(faulty.problem)}`);
        if (faulty) return undefined;
        const paid = read.map(({ form: { id, version }, value }) => ({ id, version, paidOn: String(value) }));
        await call(reconcilePayments, { paid });
        return '已完成核对，可以付款了';
      }}
    >
      <p style={{ marginTop: 0 }}>
        下面是系统中待付款的报销单。请对照 {formatMinute(since)} 前后至今的银行流水，勾选已经付过的。
      </p>
      <Callout type="error">{problem}</Callout>
      <DataTable
        query={query}
        what="报销单"
        empty="没有待付款的报销单"
        ticks={{
          ids: ticked.map(({ id }) => id),
          onChange: (_ids, forms) => setTicked(forms),
          nameOf: ({ number }) => String(number),
        }}
        {...FITTED_TABLE}
        columns={columns}
      />
      <Form.Item
        name="checked"
        valuePropName="checked"
        rules={[{ type: 'enum', enum: [true], required: true, message: '请核对完再勾选' }]}
        extra="流水中有、这里没有的，是备份之后才批准的：请相关同事重新提交或审批，再直接“登记付款”，不要交给银行。"
        style={{ marginTop: 12 }}
      >
        <Checkbox>已对照银行流水核对全部 {data?.totalElements} 张</Checkbox>
      </Form.Item>
    </FormDialog>
  );
}
