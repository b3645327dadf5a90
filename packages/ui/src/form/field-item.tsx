import { readField } from '@qmc/contract';
import type { Field } from '@qmc/contract';
import { Form, Input } from 'antd';
import { useRef } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { DictionarySelect } from '../dictionary/dictionary-select';
import { DateInput } from './date-input';

interface Props {
  name: string;
  field: Field;
  /** Takes the focus when the form opens. */
  first: boolean;
  disabled: boolean;
}

function inputFor({ field, first, disabled }: Props): ReactElement {
  const common = { disabled, autoFocus: first, placeholder: field.hint };
  if (field.type === 'dictionary')
    return <DictionarySelect {...common} placeholder="请选择" dictionary={field.dictionary} />;
  if (field.type === 'date') return <DateInput {...common} notFuture={field.notFuture} />;
  // No maxLength: it would cut pasted text short without a word.
  if (field.type === 'text' && field.multiline)
    return <Input.TextArea {...common} autoSize={{ minRows: 1, maxRows: 8 }} />;
  return <Input {...common} inputMode={field.type === 'integer' ? 'numeric' : undefined} />;
}

/** One field, checked by the same rules as on the server when the user leaves it. */
export function FieldItem(props: Props): ReactNode {
  const { name, field } = props;
  const form = Form.useFormInstance();
  const typing = useRef(false);
  const validator = (_rule: unknown, raw: unknown): Promise<void> => {
    const { problem } = readField(field, raw);
    return problem ? Promise.reject(new Error(problem)) : Promise.resolve();
  };
  return (
    <div
      onInput={() => {
        typing.current = true;
      }}
      onBlur={() => {
        // Passing through an empty field is no mistake yet.
        if (typing.current) form.validateFields([name]).catch(() => undefined);
        typing.current = false;
      }}
    >
      <Form.Item
        name={name}
        label={field.label}
        required={field.required}
        rules={[{ validator }]}
        validateTrigger={[]}
      >
        {inputFor(props)}
      </Form.Item>
    </div>
  );
}
