import { ruleOf } from '@qmc/ui';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  name: string;
  label: string;
  unit: string;
  min: number;
  max: number;
  hint: string;
}

/** Reads full-width digits too. Anything else is NaN. */
export function wholeNumberOf(typed: unknown): number {
  const text = String(typed).normalize('NFKC').trim();
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

/** antd's InputNumber would quietly turn a mistyped 500% into everybody. */
export function WholeNumberField({ name, label, unit, min, max, hint }: Props): ReactNode {
  const problemOf = (typed: unknown): string | undefined => {
    const value = wholeNumberOf(typed);
    return value >= min && value <= max ? undefined : `请输入 ${min} 到 ${max} 的整数`;
  };
  return (
    <Form.Item name={name} label={label} extra={hint} rules={ruleOf(problemOf)}>
      <Input inputMode="numeric" suffix={unit} style={{ width: 140 }} />
    </Form.Item>
  );
}
