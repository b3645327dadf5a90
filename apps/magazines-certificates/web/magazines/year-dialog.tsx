import { readField, today } from '@qmc/contract';
import { FieldItem } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import { Callout, DataTable, FormDialog, Muted, optionsOf, Toned } from '@qmc/ui';
import type { Column, FormValues } from '@qmc/ui';
import { Flex, Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { createYear, cumulativeName, JOURNALS, magazine, YEAR_FIELDS } from '../../contract';
import type { Journal, PlannedIssue, YearPlan, YearRequest } from '../../contract';

const api = { type: { ...magazine, fields: YEAR_FIELDS } };
const FREQUENCIES = optionsOf(YEAR_FIELDS.frequency.options);
const COLUMNS: Column<PlannedIssue>[] = [
  { title: '期号', dataIndex: 'name', width: 160 },
  { title: '总期号', width: 124, cell: cumulativeName },
  { title: '出版日期', dataIndex: 'issuedOn', width: 104 },
  {
    title: '结果',
    cell: ({ skipped }) => (skipped ? <Muted>跳过：{skipped}</Muted> : <Toned tone="success">新建</Toned>),
  },
];

export interface YearTask {
  journal: Journal;
  latestYear: number | undefined;
  onCreated: () => void;
}

function requestOf(
  journal: Journal,
  typed: FormValues,
): { request: YearRequest; problem: string | undefined } {
  const read = Object.entries(YEAR_FIELDS).map(([name, field]) => ({
    name,
    ...readField(field, typed[name]),
  }));
  return {
    request: { journal, ...Object.fromEntries(read.map(({ name, value }) => [name, value])) } as YearRequest,
    problem: read.find(({ problem }) => problem)?.problem,
  };
}

function Preview({ plan }: { plan: YearPlan }): ReactNode {
  const isNumbered = plan.issues.some(({ cumulative }) => cumulative);
  return (
    <>
      <p style={{ margin: '0 0 8px' }}>
        {FREQUENCIES.find(({ value }) => value === plan.frequency)?.label}，ISSN {plan.issn ?? '未填'}，CN{' '}
        {plan.cn ?? '未填'}。{plan.continues && `总期号接续${plan.continues}。`}
        {!isNumbered && plan.created > 0 && '没有可接续的总期号，可以自行填写。'}
      </p>
      <DataTable size="small" rowKey="name" columns={COLUMNS} rows={plan.issues} scroll={{ y: 380 }} />
    </>
  );
}

export function YearDialog({
  journal,
  latestYear,
  onCreated,
  onClose,
}: YearTask & { onClose: () => void }): ReactNode {
  const [form] = Form.useForm<FormValues>();
  const thisYear = Number(today().slice(0, 4));
  const initialValues: FormValues = {
    year: (latestYear ?? 0) >= thisYear ? thisYear + 1 : thisYear,
  };
  const typed = (Form.useWatch([], form) as FormValues | undefined) ?? initialValues;

  const { request, problem } = requestOf(journal, typed);
  const preview = useQuery(
    createYear,
    { ...request, preview: true },
    { skip: Boolean(problem), quiet: true },
  );
  const obstacle = problem ?? preview.error?.msg;
  const plan = obstacle ? undefined : preview.data;
  return (
    <FormDialog
      title={`创建${JOURNALS[journal]}的全年期号`}
      okText={plan?.created ? `创建 ${plan.created} 期` : '创建'}
      width={1000}
      disabled={!plan?.created || !preview.current}
      aside={plan?.skipped ? <Muted>{plan.skipped} 期已有，不会改动</Muted> : undefined}
      form={form}
      initialValues={initialValues}
      onClose={onClose}
      onSubmit={async (_values, call) => {
        const { created, skipped } = await call(createYear, request);
        onCreated();
        return `已创建 ${created} 期${skipped ? `，跳过已有的 ${skipped} 期` : ''}`;
      }}
    >
      <Flex gap={24} wrap align="start">
        <div style={{ flex: '0 1 320px', display: 'grid', gridTemplateColumns: '1fr 1fr', columnGap: 12 }}>
          {Object.entries(YEAR_FIELDS).map(([name, field]) =>
            name === 'frequency' ? (
              <Form.Item key={name} name={name} label={field.label}>
                <Select
                  options={FREQUENCIES}
                  placeholder={FREQUENCIES.find(({ value }) => value === plan?.frequency)?.label}
                />
              </Form.Item>
            ) : (
              <FieldItem key={name} api={api} name={name} field={field} first={name === 'year'} />
            ),
          )}
        </div>
        <section aria-label="预览" style={{ flex: '1 1 420px', minWidth: 0, minHeight: 460 }}>
          <Callout type="warning" flush>
            {obstacle}
          </Callout>
          {plan && <Preview plan={plan} />}
        </section>
      </Flex>
    </FormDialog>
  );
}
