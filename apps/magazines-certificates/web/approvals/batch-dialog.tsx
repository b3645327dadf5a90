import { addDays, daysBetween, parseDate, today } from '@qmc/contract';
import { ActionDialog, FieldItem } from '@qmc/records/web';
import type { ActionDialogProps } from '@qmc/records/web';
import type { FormValues } from '@qmc/ui';
import { Form } from 'antd';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { approvalBatch, USUAL_PUBLICITY_DAYS } from '../../contract';
import { IssueBatchDialog } from './issue-batch-dialog';

const api = { type: { ...approvalBatch, fields: approvalBatch.actions.publicize.input } };

const usualEnd = (from: string): string => addDays(from, USUAL_PUBLICITY_DAYS - 1);

/** The end follows the start, until the user gives one. */
function PeriodFields(): ReactNode {
  const form = Form.useFormInstance<FormValues>();
  const from = parseDate(String(Form.useWatch('publicityFrom', form) ?? ''));
  const to = parseDate(String(Form.useWatch('publicityTo', form) ?? ''));
  useEffect(() => {
    if (from && !form.isFieldTouched('publicityTo'))
      form.setFields([{ name: 'publicityTo', value: usualEnd(from), errors: [] }]);
  }, [form, from]);
  const days = from && to ? daysBetween(from, to) + 1 : 0;
  return (
    <>
      <FieldItem api={api} name="publicityFrom" first />
      <FieldItem
        api={api}
        name="publicityTo"
        extra={`${days > 0 ? `共 ${days} 天，` : ''}当天仍在公示期内`}
      />
    </>
  );
}

export function BatchDialog(props: ActionDialogProps<typeof approvalBatch>): ReactNode {
  if (props.verb === 'issue') return <IssueBatchDialog {...props} />;
  if (props.verb !== 'publicize') return <ActionDialog {...props} />;
  return (
    <ActionDialog
      {...props}
      fields={<PeriodFields />}
      initialValues={{ publicityFrom: today(), publicityTo: usualEnd(today()) }}
    />
  );
}
