import { isErrorBody } from '@qmc/contract';
import { Alert, Button, Form } from 'antd';
import type { FormInstance } from 'antd';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { Dialog } from '../page/dialog';
import { useBusy } from '../page/use-busy';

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
  /** At the other end of the footer. */
  aside?: ReactNode;
  /** The dialog stays, with what was typed, if this fails. */
  onSubmit: (values: Values) => Promise<void> | void;
  onCancel: () => void;
  children: ReactNode;
}

/** A short form that is asked and answered at once. */
export function FormDialog<Values>({
  title,
  okText,
  danger,
  disabled,
  width = 440,
  aside,
  onSubmit,
  onCancel,
  children,
  ...form
}: Props<Values>): ReactNode {
  const id = useId();
  const [busy, alone] = useBusy();
  const [refusal, setRefusal] = useState<string>();
  const submit = async (values: Values): Promise<void> => {
    setRefusal(undefined);
    try {
      await onSubmit(values);
    } catch (error) {
      if (!isErrorBody(error) || !SHOWN_IN_DIALOG.handles.includes(error.code)) throw error;
      setRefusal(error.msg);
    }
  };
  return (
    <Dialog
      title={title}
      width={width}
      onCancel={() => onCancel()}
      footer={
        <>
          <span style={{ float: 'left' }}>{aside}</span>
          <Button onClick={() => onCancel()}>取消</Button>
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
      {refusal && <Alert type="error" showIcon title={refusal} style={{ marginBottom: 12 }} />}
      <Form<Values>
        {...form}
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
