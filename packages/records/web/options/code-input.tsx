import { holdsMany, joinIds, splitIds } from '@qmc/contract';
import type { ComponentProps, ReactNode } from 'react';
import { fieldOf } from '../../contract';
import { OptionSelect } from './option-select';

type Props = Pick<
  ComponentProps<typeof OptionSelect>,
  'api' | 'field' | 'known' | 'source' | 'id' | 'disabled' | 'autoFocus' | 'placeholder'
> & { value?: string | null; onChange?: (value: string | null | undefined) => void };

/** A coded field in a form, whose value is what the record stores: one code, or several joined. */
export function CodeInput({ value, onChange, ...select }: Props): ReactNode {
  if (!holdsMany(fieldOf(select.api.type, select.field)))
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
