import type { ErrorBody } from '@qmc/contract';
import { fieldOf } from '@qmc/records/contract';
import { FieldItem } from '@qmc/records/web';
import { Callout, Muted, Toned } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import { Form } from 'antd';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { invoice, invoiceApi, SOURCES } from '../../contract';
import type { Entry } from '../../contract';
import { ENTRY_FIELDS, isRedEntry } from './entry-values';

const NEVER_READ = ['category', 'departmentId', 'remark'];

interface Props {
  id: string;
  entry: Entry;
  values: FormValues;
  refusal: ErrorBody | undefined;
  onChange: (values: FormValues) => void;
  onSubmit: () => void;
}

/** Where a value came from, or that the originals did not give it. */
function markOf({ originals, values: read, sources }: Entry, name: string, value: unknown): ReactNode {
  if (originals.length === 0 || NEVER_READ.includes(name)) return null;
  if (read[name] === undefined) {
    const hasNone =
      name.endsWith('ode') && read[name === 'code' ? 'number' : 'reversesNumber']?.length === 20;
    return value || hasNone ? null : <Toned tone="warning">未读到</Toned>;
  }
  if (value !== read[name])
    return (
      <span title={`原件是 ${read[name]}`}>
        <Toned tone="warning">已改动</Toned>
      </span>
    );
  const source = (SOURCES as Partial<Record<string, string>>)[sources[name] ?? ''];
  return <Muted>{source ? `来自${/^\w/.test(source) ? ' ' : ''}${source}` : '推算'}</Muted>;
}

/** Give it a key for each entry. */
export function EntryForm({ id, entry, values, refusal, onChange, onSubmit }: Props): ReactNode {
  const [form] = Form.useForm<FormValues>();
  const names = Object.keys(ENTRY_FIELDS).filter(
    (name) => !name.startsWith('reverses') || isRedEntry(values),
  );
  // A further file of the same invoice fills in more, while the form is open.
  const filled = JSON.stringify(values);
  useEffect(() => {
    const differing = Object.entries(JSON.parse(filled) as FormValues).filter(
      ([name, value]) => form.getFieldValue(name) !== value,
    );
    form.setFieldsValue(Object.fromEntries(differing));
  }, [form, filled]);
  useEffect(() => {
    const problems = refusal?.data?.fields ?? [];
    form.setFields(problems.map(({ field, message }) => ({ name: field, errors: [message] })));
    if (problems[0]) form.scrollToField(problems[0].field, { focus: true, block: 'center' });
  }, [form, refusal]);

  const notices = [...entry.conflicts, ...(refusal && !refusal.data?.fields ? [refusal.msg] : [])];
  return (
    <Form
      form={form}
      name={id}
      layout="vertical"
      autoComplete="off"
      initialValues={values}
      scrollToFirstError={{ focus: true, block: 'center' }}
      onValuesChange={(changed: FormValues) => {
        form.setFields(Object.keys(changed).map((name) => ({ name, errors: [] })));
        onChange(changed);
      }}
      onFinish={onSubmit}
    >
      {notices.map((text) => (
        <Callout key={text} type="warning">
          {text}
        </Callout>
      ))}
      <div style={{ display: 'grid', gridTemplateColumns: 'repeat(6, minmax(0, 1fr))', columnGap: 12 }}>
        {Object.entries(ENTRY_FIELDS).map(
          ([name, span]) =>
            names.includes(name) && (
              <div
                key={name}
                data-field={name}
                style={{ gridColumn: `span ${span}`, position: 'relative', marginBottom: -5 }}
              >
                <FieldItem
                  api={invoiceApi}
                  name={name}
                  field={fieldOf(invoice, name)}
                  first={name === 'category' && entry.originals.length === 0}
                />
                <span style={{ position: 'absolute', top: 5, right: 0, fontSize: 12 }}>
                  {markOf(entry, name, values[name])}
                </span>
              </div>
            ),
        )}
      </div>
    </Form>
  );
}
