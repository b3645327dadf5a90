import { readField } from '@qmc/contract';
import { Input } from 'antd';
import type { FormItemProps } from 'antd';
import type { ReactNode } from 'react';
import { CheckedItem } from './checked-item';

type Props = FormItemProps & { label: string; min: number; max: number; unit: string };

/** What a `WholeNumberItem` holds, which may be in full-width digits. */
export function wholeNumberOf(typed: unknown): number {
  return Number(readField({ type: 'integer', label: '', min: -Infinity, max: Infinity }, typed).value);
}

/** antd's InputNumber would quietly turn a mistyped 500% into 100%. */
export function WholeNumberItem({ label, min, max, unit, ...item }: Props): ReactNode {
  return (
    <CheckedItem field={{ type: 'integer', label, min, max, required: true }} {...item}>
      <Input inputMode="numeric" suffix={unit} style={{ width: 140 }} />
    </CheckedItem>
  );
}
