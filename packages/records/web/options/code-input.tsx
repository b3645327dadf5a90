import { Form } from 'antd';
import { holdsMany, joinIds, splitIds } from '@qmc/contract';
import type { ComponentProps, ReactNode } from 'react';
import { fieldOf } from '../../contract';
import { OptionSelect } from './option-select';

type Props = Pick<
  ComponentProps<typeof OptionSelect>,
  'api' | 'field' | 'known' | 'source' | 'id' | 'disabled' | 'autoFocus' | 'placeholder'
> & { value?: string | null; onChange?: (value: string | null | undefined) => void };

function NarrowedInput({ by, ...select }: Props & { by: string }): ReactNode {
  const within = Form.useWatch<string | null | undefined>(by) ?? undefined;
  return <OptionSelect<string | null> {...select} forInput within={within} />;
}

/** A coded field in a form, whose value is what the record stores: one code, or several joined. */
export function CodeInput({ value, onChange, ...select }: Props): ReactNode {
  const field = fieldOf(select.api.type, select.field);
  if (field.type === 'dictionary' && field.narrowedBy)
    return <NarrowedInput {...select} by={field.narrowedBy} value={value} onChange={onChange} />;
  if (!holdsMany(field))
    return <OptionSelect<string | null> {...select} forInput value={value} onChange={onChange} />;
  return (
    <OptionSelect<string[]>
      {...select}
      forInput
      mode="multiple"
      value={splitIds(value)}
      onChange={(ids) => onChange?.(joinIds(ids) ?? undefined)}
    />
  );
}
