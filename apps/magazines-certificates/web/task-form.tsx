import { isErrorBody } from '@qmc/contract';
import { FormDialog, useDiscardQuestion } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import { Form } from 'antd';
import type { ComponentProps, ReactNode } from 'react';
import { isEdited } from './is-edited';

type Props = Omit<ComponentProps<typeof FormDialog<FormValues>>, 'form' | 'initialValues'> & {
  initialValues: FormValues;
  /** Above the fields. */
  intro?: ReactNode;
};

/** Fields in two columns. A refusal stands at the field that it names, and nothing typed is dropped unasked. */
export function TaskForm({ intro, children, onSubmit, onCancel, ...dialog }: Props): ReactNode {
  const [form] = Form.useForm<FormValues>();
  const typed = Form.useWatch([], form) as FormValues | undefined;
  // What a form has filled in by itself is nobody's work.
  const discard = useDiscardQuestion(
    typed !== undefined && form.isFieldsTouched() && isEdited(typed, dialog.initialValues),
  );
  const cancel = (): void => discard(onCancel);
  const submit = async (values: FormValues): Promise<void> => {
    try {
      // A cleared field is sent as such, or the server would carry the old value over.
      await onSubmit(
        Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ?? null])),
      );
    } catch (error) {
      const problems = isErrorBody(error) ? error.data?.fields?.filter(({ field }) => field in values) : [];
      if (!problems?.length) throw error;
      form.setFields(problems.map(({ field, message }) => ({ name: field, errors: [message] })));
    }
  };
  return (
    <FormDialog<FormValues> width={640} {...dialog} form={form} onSubmit={submit} onCancel={cancel}>
      {intro && <div style={{ marginBottom: 12, overflowWrap: 'anywhere' }}>{intro}</div>}
      <div
        style={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fit, minmax(min(240px, 100%), 1fr))',
          columnGap: 16,
        }}
      >
        {children}
      </div>
    </FormDialog>
  );
}
