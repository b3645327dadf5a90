import { holdsMany, isCoded, readField } from '@qmc/contract';
import type { Field } from '@qmc/contract';
import { DateInput, ruleOf } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import { Form, Input } from 'antd';
import { useId, useRef } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { fieldOf, recordProblems, textOf, valueOf } from '../../contract';
import { CodeInput } from '../options/code-input';
import { editsOf } from './edits';
import { optionsApiOf } from './form-types';
import type { FormApi } from './form-types';

interface Props {
  api: FormApi;
  name: string;
  /** The type's field of that name, unless given. */
  field?: Field;
  /** The stored record, when one is being edited. */
  base?: object;
  /** Takes the focus when the form opens. */
  first?: boolean;
  /** Takes a whole line of a form with two columns. */
  wide?: boolean;
  extra?: ReactNode;
  /** Keeps the form from being saved, whatever the field holds. */
  problem?: string;
}

function inputFor(
  { api, name, field = fieldOf(api.type, name), base = {}, first }: Props,
  list: string,
): ReactElement {
  const stored = valueOf(base, name);
  const common = {
    disabled: field.fixed === true && stored !== null,
    autoFocus: first,
    placeholder: field.hint,
  };
  if (isCoded(field)) {
    // Several codes share one text, so their picker asks for each label.
    const known = stored === null || holdsMany(field) ? {} : { [stored]: textOf(base, name) ?? '' };
    return (
      <CodeInput
        {...common}
        placeholder={field.hint ?? '请选择'}
        api={optionsApiOf(api)}
        field={name}
        known={known}
        source={api.sources?.[name]}
      />
    );
  }
  if (field.type === 'date') return <DateInput {...common} notFuture={field.notFuture} />;
  // No maxLength: it would cut pasted text short without a word.
  if (field.type === 'text' && field.multiline)
    return <Input.TextArea {...common} autoSize={{ minRows: 1, maxRows: 8 }} />;
  return (
    <Input
      {...common}
      list={field.suggestions && list}
      inputMode={field.type === 'integer' ? 'numeric' : undefined}
      // A masked value can only be replaced whole.
      onFocus={({ target }) => field.sensitive && target.value === stored && target.select()}
    />
  );
}

/** One field, checked by the same rules as on the server when the user leaves it. */
export function FieldItem(props: Props): ReactNode {
  const { api, name, field = fieldOf(api.type, name), base = {}, wide, extra, problem } = props;
  const list = useId();
  const form = Form.useFormInstance<FormValues>();
  const typing = useRef(false);
  const problemOf = (raw: unknown): string | undefined => {
    if (problem) return problem;
    if (field.sensitive && raw === valueOf(base, name)) return undefined;
    const values = { ...base, ...editsOf(api.type, base, form.getFieldsValue()) };
    return (
      readField(field, raw).problem ??
      recordProblems(api.type, values).find((each) => each.field === name)?.message
    );
  };
  return (
    <div
      style={wide ? { gridColumn: '1 / -1' } : undefined}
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
        rules={ruleOf(problemOf)}
        validateTrigger={[]}
        extra={extra}
      >
        {inputFor(props, list)}
      </Form.Item>
      {field.suggestions && (
        <datalist id={list}>
          {field.suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
    </div>
  );
}
