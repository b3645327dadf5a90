import type { Option } from '@qmc/records/contract';
import { Muted, SearchSelect } from '@qmc/ui';
import type { ReactNode } from 'react';
import { selectExplainable } from '../../contract';

interface Props {
  value: string | undefined;
  label: string | undefined;
  onChange: (id: string | undefined) => void;
}

export function UserPicker({ value, label, onChange }: Props): ReactNode {
  return (
    <SearchSelect<string, typeof selectExplainable, Option>
      operation={selectExplainable}
      aria-label="用户"
      placeholder="选一个用户，看他能做什么、为什么"
      style={{ flex: '0 1 280px' }}
      value={value}
      labelRender={() => label ?? '…'}
      optionRender={({ data: option }) => (
        <>
          {option.label} <Muted>{option.detail}</Muted>
        </>
      )}
      onChange={onChange}
    />
  );
}
