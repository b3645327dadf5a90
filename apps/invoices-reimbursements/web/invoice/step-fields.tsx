import { Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { invoice } from '../../contract';

const { label, options } = invoice.fields.verification;

export function VerificationFields(): ReactNode {
  return (
    <Form.Item name="verification" label={label} rules={[{ required: true, message: `请选择${label}` }]}>
      <Radio.Group>
        {Object.entries(options).map(([value, text], index) => (
          <Radio key={value} value={value} autoFocus={index === 0}>
            {text}
          </Radio>
        ))}
      </Radio.Group>
    </Form.Item>
  );
}

export function CodeField(): ReactNode {
  return (
    <Form.Item name="code" label={invoice.fields.code.label}>
      <Input autoFocus />
    </Form.Item>
  );
}
