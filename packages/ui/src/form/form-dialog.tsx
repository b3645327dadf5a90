import { isErrorBody } from '@qmc/contract';
import { Alert, Button, Form } from 'antd';
import type { FormInstance } from 'antd';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { Dialog } from '../page/dialog';
import { useBusy } from '../page/use-busy';
import { isEdited } from './is-edited';
import type { FormValues } from './is-edited';
import { useDiscardQuestion } from './use-discard-question';

/** For a call whose refusal the dialog shows by itself. */
export const SHOWN_IN_DIALOG = { handles: [404, 409, 422] };

interface Props<Values> {
  title: string;
  okText: string;
  danger?: boolean;
  /** Cannot be submitted. */
  disabled?: boolean;
  width?: number;
  form?: FormInstance<Values>;
  initialValues?: Partial<Values>;
  /** Shown until the server has a refusal of its own. */
  warning?: string | false;
  /** Above the fields. */
  intro?: ReactNode;
  /** Lays the fields out two to a line. */
  twoColumns?: boolean;
  /** Whether closing would lose work. Unless given, it is whether a field has been changed. */
  edited?: boolean;
  /** At the other end of the footer. */
  aside?: ReactNode;
  /** The dialog stays, with what was typed, if this fails. */
  onSubmit: (values: Values) => Promise<void> | void;
  onCancel: () => void;
  children: ReactNode;
}

const TWO_COLUMNS = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(240px, 100%), 1fr))',
  columnGap: 16,
};

/** A short form. A refusal stands at the field that it names, and nothing typed is dropped without asking. */
export function FormDialog<Values extends object = FormValues>({
  title,
  okText,
  danger,
  disabled,
  twoColumns,
  width = twoColumns ? 640 : 440,
  warning,
  intro,
  edited,
  aside,
  initialValues = {},
  onSubmit,
  onCancel,
  children,
  ...given
}: Props<Values>): ReactNode {
  const id = useId();
  const [form] = Form.useForm(given.form);
  const typed = Form.useWatch([], form) as Values | undefined;
  // What a form has filled in by itself is nobody's work.
  const discard = useDiscardQuestion(
    edited ?? (typed !== undefined && form.isFieldsTouched() && isEdited(typed, initialValues)),
  );
  const [busy, alone] = useBusy();
  const [refusal, setRefusal] = useState<string>();
  const submit = async (values: Values): Promise<void> => {
    setRefusal(undefined);
    try {
      // A cleared field is sent as such, or the server would keep the old value.
      const cleared = Object.entries(values).filter(
        ([name, value]) => value === undefined && (initialValues as FormValues)[name],
      );
      await onSubmit({ ...values, ...Object.fromEntries(cleared.map(([name]) => [name, null])) });
    } catch (error) {
      if (!isErrorBody(error) || !SHOWN_IN_DIALOG.handles.includes(error.code)) throw error;
      const shown = form.getFieldsError().map(({ name }) => name.join('.'));
      const problems = error.data?.fields?.filter(({ field }) => shown.includes(field)) ?? [];
      form.setFields(
        problems.map(({ field, message }) => ({ name: field.split('.') as never, errors: [message] })),
      );
      if (problems.length === 0) setRefusal(error.msg);
    }
  };
  return (
    <Dialog
      title={title}
      width={width}
      onCancel={() => discard(onCancel)}
      footer={
        <>
          <span style={{ float: 'left' }}>{aside}</span>
          <Button onClick={() => discard(onCancel)}>取消</Button>
          <Button
            type="primary"
            danger={danger}
            disabled={disabled}
            htmlType="submit"
            form={id}
            loading={busy}
            style={{ marginInlineStart: 8 }}
          >
            {okText}
          </Button>
        </>
      }
    >
      {(refusal ?? warning) && (
        <Alert
          type={refusal ? 'error' : 'warning'}
          showIcon
          title={refusal ?? warning}
          style={{ marginBottom: 12 }}
        />
      )}
      {intro && <div style={{ marginBottom: 12, overflowWrap: 'anywhere' }}>{intro}</div>}
      <Form<Values>
        form={form}
        initialValues={initialValues}
        style={twoColumns ? TWO_COLUMNS : undefined}
        name={id}
        layout="vertical"
        autoComplete="off"
        scrollToFirstError={{ focus: true }}
        onFinish={(values) => alone(() => submit(values))}
      >
        {children}
      </Form>
    </Dialog>
  );
}
