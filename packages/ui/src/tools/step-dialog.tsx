import { readField, REASON_FIELD, versionsOf } from '@qmc/contract';
import type { Operation, RecordMeta, RecordType } from '@qmc/contract';
import { useCall, useFeedback } from '@qmc/shared/host';
import { Form, Input } from 'antd';
import { useId } from 'react';
import type { ReactNode } from 'react';
import type { FormValues } from '../form/form-types';
import { ruleOf } from '../form/rule-of';
import { useDiscardQuestion } from '../form/use-discard-question';
import { namesOf, titlesOf } from '../list/use-record-delete';
import { FormDialog, SHOWN_IN_DIALOG } from './form-dialog';

/** One step that is about to be taken with some records. */
export interface StepRequest {
  type: RecordType;
  operation: Operation;
  label: string;
  records: readonly RecordMeta[];
  /** What follows from it. */
  outcome?: ReactNode;
  /** Absent where the step takes none. */
  reason?: 'required' | 'optional';
  usualReasons?: readonly string[];
  /** Form items for the step's own inputs. */
  fields?: ReactNode;
  initialValues?: FormValues;
  onDone?: () => void;
}

export function StepDialog({
  type,
  operation,
  label,
  records,
  outcome,
  reason,
  usualReasons = [],
  fields,
  initialValues,
  onDone,
  onClose,
}: StepRequest & { onClose: (done?: boolean) => void }): ReactNode {
  const usual = useId();
  const call = useCall();
  const { success } = useFeedback();
  const [form] = Form.useForm<FormValues>();
  const isTyped = Boolean(Form.useWatch('reason', form));
  const discard = useDiscardQuestion(isTyped);
  const cancel = (): void => discard(onClose);
  const names = namesOf(type, records);
  const required = reason === 'required';
  const field = { ...REASON_FIELD, label: required ? '原因' : '意见', required };
  return (
    <FormDialog<FormValues>
      title={`${label}${names}`}
      okText={label}
      width={520}
      danger={required}
      initialValues={initialValues}
      form={form}
      onCancel={cancel}
      onSubmit={async (values) => {
        await call(operation, { ...values, records: versionsOf(records) }, SHOWN_IN_DIALOG);
        success(`已${label}${names}`);
        onClose(true);
        onDone?.();
      }}
    >
      {records.length > 1 && <p style={{ overflowWrap: 'anywhere' }}>{titlesOf(type, records)}</p>}
      {outcome && <p>{outcome}</p>}
      {fields}
      {reason && (
        <Form.Item
          name="reason"
          label={field.label}
          required={required}
          rules={ruleOf((raw) => readField(field, raw).problem)}
        >
          <Input autoFocus={!fields} list={usual} placeholder={required ? '提交人会看到' : '选填'} />
        </Form.Item>
      )}
      <datalist id={usual}>
        {usualReasons.map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
    </FormDialog>
  );
}
