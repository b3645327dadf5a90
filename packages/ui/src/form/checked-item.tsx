import { readField } from '@qmc/contract';
import type { Field } from '@qmc/contract';
import { Form } from 'antd';
import type { FormItemProps } from 'antd';
import type { ReactNode } from 'react';

/** antd's rules for a check that says what is wrong, if anything is. */
export function ruleOf(problemOf: (raw: unknown) => string | undefined): FormItemProps['rules'] {
  const validator = (_rule: unknown, raw: unknown): Promise<void> => {
    const problem = problemOf(raw);
    return problem ? Promise.reject(new Error(problem)) : Promise.resolve();
  };
  return [{ validator }];
}

/** A form's item for a contract's field, checked as the server will check it. */
export function CheckedItem({ field, ...item }: FormItemProps & { field: Field }): ReactNode {
  const rules = ruleOf((raw) => readField(field, raw).problem);
  return <Form.Item label={field.label} required={field.required} rules={rules} {...item} />;
}

/** Options from labels by value. */
export function optionsOf(labels: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}
