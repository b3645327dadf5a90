import { isErrorBody, NO_ANSWER } from '@qmc/contract';
import { useCall, useFeedback } from '@qmc/shared/host';
import type { Caller } from '@qmc/shared/host';
import { Button, Form } from 'antd';
import type { FormInstance } from 'antd';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { Callout } from '../page/callout';
import { Dialog } from '../page/dialog';
import { grid } from '../page/grid';
import { useBusy } from '../page/use-busy';
import { isEdited } from './is-edited';
import type { FormValues } from './is-edited';
import { useDiscardQuestion } from './use-discard-question';

/** For a call whose refusal the dialog shows by itself. */
export const SHOWN_IN_DIALOG = { handles: [404, 409, 422] };

const UNANSWERED = '没有收到服务器的应答，可能已经生效。可以再点一次，不会重复执行。';

interface Props<Values> {
  title: string;
  okText?: string;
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
  /**
   * A refusal of `call` is shown in the dialog, which stays with what was typed. A returned text is the news of
   * success, and closes the dialog.
   */
  onSubmit: (values: Values, call: Caller) => unknown;
  /** In place of `onClose`, after a success. */
  onDone?: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A short form. A refusal stands at the field that it names, and nothing typed is dropped without asking. */
export function FormDialog<Values extends object = FormValues>({
  title,
  okText = '保存',
  danger,
  disabled,
  twoColumns,
  width = twoColumns ? 640 : 520,
  warning,
  intro,
  edited,
  aside,
  initialValues = {},
  onSubmit,
  onClose,
  onDone = onClose,
  children,
  ...given
}: Props<Values>): ReactNode {
  const id = useId();
  const call = useCall();
  const { success } = useFeedback();
  const [form] = Form.useForm(given.form);
  const typed = Form.useWatch([], form) as Values | undefined;
  const [busy, alone] = useBusy();
  // What a form has filled in by itself is nobody's work.
  const discard = useDiscardQuestion(
    edited ?? (typed !== undefined && form.isFieldsTouched() && isEdited(typed, initialValues)),
    busy,
  );

  const [refusal, setRefusal] = useState<string>();
  const submit = async (values: Values): Promise<void> => {
    setRefusal(undefined);
    try {
      // A cleared field is sent as such, or the server would keep the old value.
      const cleared = Object.entries(values).filter(
        ([name, value]) => value === undefined && (initialValues as FormValues)[name],
      );
      const all = { ...values, ...Object.fromEntries(cleared.map(([name]) => [name, null])) };
      const news = await onSubmit(all, (operation, input) => call(operation, input, SHOWN_IN_DIALOG));
      if (typeof news !== 'string') return;
      success(news);
      onDone();
    } catch (error) {
      if (isErrorBody(error) && error.code === NO_ANSWER) setRefusal(UNANSWERED);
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
      onCancel={() => discard(onClose)}
      footer={
        <>
          <span style={{ float: 'left' }}>{aside}</span>
          <Button onClick={() => discard(onClose)}>取消</Button>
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
      <Callout type={refusal ? 'error' : 'warning'}>{refusal ?? warning}</Callout>
      {intro && <div style={{ marginBottom: 12, overflowWrap: 'anywhere' }}>{intro}</div>}
      <Form<Values>
        form={form}
        initialValues={initialValues}
        style={twoColumns ? grid(240, '0 16px', 'auto-fit') : undefined}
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
