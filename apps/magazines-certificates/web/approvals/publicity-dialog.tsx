import { addDays, parseDate, today, versionsOf } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { useCall, useFeedback } from '@qmc/shared/host';
import { SHOWN_IN_DIALOG } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import { Form } from 'antd';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { approvalBatch, batchSteps, USUAL_PUBLICITY_DAYS } from '../../contract';
import type { Batch } from '../../contract';
import { TaskForm } from '../task-form';
import { EntryField } from './entry-field';
import type { DialogProps } from './entry-field';

type Verb = keyof typeof batchSteps;

const OUTCOMES = {
  publicize: '名单随即冻结；对外接口开启时，公众可以看到它。补录已经做过的公示，请填当时的日期。',
  withdraw: '批次回到草稿，不再公开；修改之后需要重新公示。已登记的异议会保留。',
  finish: '结束之后不再受理异议，可以发证。',
};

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
  const days = from && to ? (Date.parse(to) - Date.parse(from)) / 86_400_000 + 1 : 0;
  return (
    <>
      <EntryField name="publicityFrom" first />
      <EntryField name="publicityTo" extra={`${days > 0 ? `共 ${days} 天，` : ''}当天仍在公示期内`} />
    </>
  );
}

export function PublicityDialog({
  verb,
  batch,
  onDone,
  onClose,
}: DialogProps & { verb: Verb; batch: Batch }): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const { label } = approvalBatch.steps[verb];
  const period = { publicityFrom: today(), publicityTo: usualEnd(today()) };
  return (
    <TaskForm
      title={`${label}（${batch.name}）`}
      okText={label}
      danger={verb === 'withdraw'}
      intro={OUTCOMES[verb]}
      initialValues={verb === 'publicize' ? period : {}}
      onCancel={onClose}
      onSubmit={async ({ comment, ...values }) => {
        const input = { ...values, ...(comment && { reason: comment }), records: versionsOf([batch]) };
        await call(batchSteps[verb], input as InputOf<(typeof batchSteps)[Verb]>, SHOWN_IN_DIALOG);
        success(`已${label}`);
        onDone();
      }}
    >
      {verb === 'publicize' ? (
        <PeriodFields />
      ) : (
        <EntryField name={verb === 'withdraw' ? 'reason' : 'comment'} first wide />
      )}
    </TaskForm>
  );
}
